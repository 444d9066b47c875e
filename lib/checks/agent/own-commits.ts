import type { HeadMove } from "@/lib/base/git/head-moves";
import { type Commit, readCommit, readCommitsBetween } from "@/lib/base/git/history";
import { findCommit } from "@/lib/base/git/repository";
import { emptyTree } from "@/lib/base/git/snapshots";

/** An amend that keeps the message writes none. */
async function messagesWritten(
  repo: string,
  start: string | undefined,
  moves: readonly HeadMove[],
): Promise<Set<string>> {
  const written = new Set<string>();
  for (const [index, { to, isAuthored, isReplayed }] of moves.entries()) {
    if (!isAuthored || isReplayed) continue;
    const from = moves[index - 1]?.to ?? start;
    const { message, parents } = await readCommit(repo, to);
    const replaced = from && !parents.includes(from) ? await readCommit(repo, from) : undefined;
    if (replaced?.message !== message) written.add(message);
  }
  return written;
}

/** The commits that HEAD holds and whose message was written in these moves, even if they were rebased since. */
export async function ownCommits(
  repo: string,
  start: string | undefined,
  moves: readonly HeadMove[],
): Promise<Commit[]> {
  const written = await messagesWritten(repo, start, moves);
  const head = findCommit(repo, "HEAD");
  if (written.size === 0 || !head) return [];
  const madeHere = new Set(moves.flatMap(({ to, isAuthored }) => (isAuthored ? to : [])));
  const held = await readCommitsBetween(repo, start ?? (await emptyTree(repo)), head);
  return held.filter(({ commit, message }) => madeHere.has(commit) && written.has(message));
}
