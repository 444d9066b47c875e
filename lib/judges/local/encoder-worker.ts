import { parentPort, workerData } from "node:worker_threads";
import { loadEncoder } from "./encoder";
import { answerRequest, type TokenVectors, textsOf } from "./method";
import type { EncoderFiles, Task, TaskResult } from "./worker-pool";

// A failure ends the thread, and the pool reports it.
const encode = await loadEncoder(workerData as EncoderFiles);

parentPort?.on("message", async ({ request, known }: Task) => {
  const encoded = new Map<string, TokenVectors>();
  for (const text of textsOf(request)) if (!known.has(text)) encoded.set(text, await encode(text));
  const result: TaskResult = { answers: answerRequest(request, new Map([...known, ...encoded])), encoded };
  parentPort?.postMessage(result);
});
