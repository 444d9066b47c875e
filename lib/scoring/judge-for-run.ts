import { openEncoderCache } from "@/db/encoder-cache";
import type { Judge } from "@/lib/judges/judge";

export interface JudgeForRun {
  judge: Judge;
  /** Requests to keep in flight, when that is not the judge's setting. */
  concurrency?: number;
  close(): void;
}

/** Gives a judge the repository's store of its earlier work. A check never does: anyone can write to that file. */
export function judgeForRun(repo: string, judge: Judge, concurrency?: number): JudgeForRun {
  const store = openEncoderCache(repo);
  return { judge, concurrency, ...judge.forRun?.(store, concurrency), close: store.close };
}
