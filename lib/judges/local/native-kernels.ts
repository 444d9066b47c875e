import { join } from "node:path";

/** The functions of `native/addon.c`. After the memory, each takes what its WebAssembly namesake takes. */
export type NativeKernels = Record<string, (memory: ArrayBuffer, ...numbers: number[]) => void>;

/** None where the build made no addon for this system, or the processor cannot run it. */
export function loadNativeKernels(folder: string): NativeKernels {
  if (process.env.RUBRIC_NATIVE === "0") return {};
  const addon = { exports: {} };
  try {
    process.dlopen(addon, join(folder, `kernels-${process.platform}-${process.arch}.node`));
  } catch {
    // The WebAssembly gives the same floats.
  }
  return addon.exports;
}
