import { randomUUID } from "node:crypto";
import { tmpdir } from "node:os";
import { localJudge } from "@/lib/judges/local/local-judge";

const EMPTY_CACHE = { has: () => false, read: () => undefined, write: () => undefined };

/** An embedded judge that must work everything out itself: notes are kept by repository, and this one's path is new. */
export function withEmptyMemory(judge, repo = tmpdir()) {
  if (!judge.withCache) return judge;
  return localJudge(`${repo}/${randomUUID()}/..`, judge.settings, EMPTY_CACHE);
}
