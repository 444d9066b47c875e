import { setFlagsFromString } from "node:v8";

/**
 * V8 spends longer optimising a grammar than a hook spends parsing, and will not exit until it has finished.
 * The flags hold for the whole process, so this is only for a command, and ends before the embedded judge loads.
 */
export async function withUnoptimisedWasm<T>(work: () => Promise<T>): Promise<T> {
  setFlagsFromString("--no-wasm-dynamic-tiering --no-wasm-tier-up");
  try {
    return await work();
  } finally {
    setFlagsFromString("--wasm-dynamic-tiering --wasm-tier-up");
  }
}
