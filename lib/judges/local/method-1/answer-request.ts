import { setImmediate as nextTurn } from "node:timers/promises";
import type { Answer, JudgeRequest } from "../../judge";
import type { EncodingCache } from "./encoding-cache";
import { answerOf, bestLineOf, criteriaOf, linesOf } from "./matching";
import type { TokenVectors } from "./token-vectors";
import type { WorkerPool } from "./worker-pool";

/** Matching runs on the thread that serves the app, and gives way this often. */
const TURN_MS = 4;

interface Dependencies {
  cache: EncodingCache;
  pool: WorkerPool;
  signal?: AbortSignal;
}

async function vectorsOf(
  texts: string[],
  { cache, pool, signal }: Dependencies,
): Promise<Map<string, TokenVectors>> {
  const found = new Map<string, TokenVectors>();
  const unread: string[] = [];
  for (const text of new Set(texts)) {
    const vectors = cache.vectors(text);
    if (vectors) found.set(text, vectors);
    else unread.push(text);
  }
  for (const [text, vectors] of await pool.encode(unread, signal)) {
    cache.keepVectors(text, vectors);
    found.set(text, vectors);
  }
  return found;
}

/** Encodes and matches only what the cache lacks. */
export async function answerRequest(
  { state, questions }: JudgeRequest,
  dependencies: Dependencies,
): Promise<Answer[]> {
  await nextTurn();
  dependencies.signal?.throwIfAborted();
  const lines = linesOf(state);
  if (lines.length === 0)
    return questions.map(() => ({ error: "This subject has no words for the matcher to read." }));

  const sides = questions.map((question) => criteriaOf(question, state));
  const { known, keep } = dependencies.cache.bestLines(state);
  const unmatched = sides.flat(2).filter(({ written }) => !known.has(written));
  if (unmatched.length > 0) {
    const texts = [...unmatched, ...lines].map(({ text }) => text);
    const vectors = await vectorsOf(texts, dependencies);
    let turnStarted = performance.now();
    for (const criterion of unmatched) {
      if (!known.has(criterion.written)) known.set(criterion.written, bestLineOf(criterion, lines, vectors));
      if (performance.now() - turnStarted < TURN_MS) continue;
      await nextTurn();
      turnStarted = performance.now();
    }
    keep();
  }
  return sides.map((each) => answerOf(each, known));
}
