import { join } from "node:path";

/** The functions of `simd/dense-vnni.c`. After the memory, each takes what its WebAssembly namesake takes. */
export type NativeDense = Record<
  "packWeights" | "dense",
  (memory: ArrayBuffer, ...numbers: number[]) => void
>;

/** Undefined where the build made no addon for this system, or the processor cannot run it. */
export function loadNativeDense(folder: string): NativeDense | undefined {
  const addon: { exports: Partial<NativeDense> } = { exports: {} };
  try {
    process.dlopen(addon, join(folder, `dense-${process.platform}-${process.arch}.node`));
  } catch {
    return undefined;
  }
  const { packWeights, dense } = addon.exports;
  return packWeights && dense && { packWeights, dense };
}
