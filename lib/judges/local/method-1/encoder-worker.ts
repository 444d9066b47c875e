import { parentPort, workerData } from "node:worker_threads";
import type { EncoderFiles } from "../methods";
import { loadEncoder } from "./encoder";
import type { TokenVectors } from "./token-vectors";

// A failure ends the thread, and the pool reports it.
const encode = await loadEncoder(workerData as EncoderFiles);

parentPort?.on("message", async (texts: string[]) => {
  const encoded = new Map<string, TokenVectors>();
  for (const text of texts) encoded.set(text, await encode(text));
  parentPort?.postMessage(encoded);
});
