import { processWide } from "@/lib/base/process-wide";
import type { EncoderFiles, Engine, Method } from "../methods";
import { answerRequest } from "./answer-request";
import { EncodingCache } from "./encoding-cache";
import { estimateSeconds } from "./estimate-seconds";
import { WorkerPool } from "./worker-pool";

const cacheOf = ({ model, kept }: Engine) => new EncodingCache(model, kept?.repo, kept?.cache);

function poolOf({ model, threads }: Engine, files: EncoderFiles): WorkerPool {
  const pools = processWide("encoder-pools", () => new Map<string, WorkerPool>());
  const key = `${files.folder} ${model} ${threads}`;
  const pool = pools.get(key) ?? new WorkerPool(files, threads);
  pools.set(key, pool);
  return pool;
}

/** Matches each criterion to its best line. Frozen: nothing in this folder may move a score. */
export const method1: Method = {
  answer: (request, engine, files, signal) =>
    answerRequest(request, { cache: cacheOf(engine), pool: poolOf(engine, files), signal }),
  estimateSeconds: (states, engine) => estimateSeconds(states, cacheOf(engine), engine.threads),
};
