import { setFlagsFromString } from "node:v8";
import { parentPort, workerData } from "node:worker_threads";
import { loadEncoder } from "./encoder";
import type { TokenVectors } from "./token-vectors";
import type { EncoderFiles } from "./worker-pool";

// Left alone, V8 spends some 8 s optimising the runtime's huge set-up functions, and will not exit until
// it has finished. The kernels that matter pass this higher bar within the first lines.
setFlagsFromString("--wasm-tiering-budget=1000000000");

// A failure ends the thread, and the pool reports it.
const encode = await loadEncoder(workerData as EncoderFiles);

parentPort?.on("message", async (texts: string[]) => {
  const encoded = new Map<string, TokenVectors>();
  for (const text of texts) encoded.set(text, await encode(text));
  parentPort?.postMessage(encoded);
});
