import { countHeadMoves, headMovesSince, treeAfterMove } from "@/lib/base/git/head-moves";
import { findCommit, findMergeBase } from "@/lib/base/git/repository";
import { emptyTree } from "@/lib/base/git/snapshots";
import { type Scope, worktreeScope } from "../scope";
import { ownCommits } from "./own-commits";
import type { Session } from "./session";

type Baseline = Session["baseline"];

/** Without a tree it is the last commit, which makes all uncommitted work the agent's. */
export async function baselineAt(repo: string, tree?: string): Promise<Baseline> {
  const head = findCommit(repo, "HEAD");
  return {
    tree: tree ?? head ?? (await emptyTree(repo)),
    head,
    moves: countHeadMoves(repo),
    wasMerging: tree !== undefined && findCommit(repo, "MERGE_HEAD") !== undefined,
  };
}

/** What has changed since the baseline, committed or not, less what a checkout, pull or merge brought. */
export async function agentScope(repo: string, baseline: Baseline): Promise<Scope> {
  let { tree, head } = baseline;
  // Going back to a commit restores its baseline, so a visit to another branch hides nothing.
  const treeAt = new Map([[head, tree]]);
  const moves = await headMovesSince(repo, baseline.moves);
  for (const { to, isAuthored } of moves) {
    if (!isAuthored)
      tree = treeAt.get(to) ?? (await treeAfterMove(repo, tree, head ?? (await emptyTree(repo)), to));
    treeAt.set(to, tree);
    head = to;
  }
  const incoming = baseline.wasMerging ? undefined : findCommit(repo, "MERGE_HEAD");
  const fork = incoming && head && findMergeBase(repo, head, incoming);
  const base = incoming && fork ? await treeAfterMove(repo, tree, fork, incoming) : tree;
  return { ...(await worktreeScope(repo, { base })), commits: () => ownCommits(repo, baseline.head, moves) };
}
