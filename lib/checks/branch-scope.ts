import { RubricError } from "@/lib/base/errors";
import { changeOf, SHALLOW_ADVICE } from "@/lib/base/git/find-changes";
import { readCommit } from "@/lib/base/git/history";
import { findMergeBase, isShallow, requireCommit } from "@/lib/base/git/repository";
import { rangeScope, type Scope } from "./scope";

/** What HEAD adds to `base`. Without a title it takes that of HEAD's commit. */
export async function branchScope(repo: string, base: string, title?: string, tip = "HEAD"): Promise<Scope> {
  const head = requireCommit(repo, tip);
  const fork = findMergeBase(repo, requireCommit(repo, base), head);
  if (!fork) {
    const fix = isShallow(repo) ? SHALLOW_ADVICE : "Give the branch that this one will be merged into.";
    throw new RubricError("input", `${base} and ${tip} have no commit in common. ${fix}`);
  }
  return rangeScope(repo, "branch", fork, head, title ?? changeOf(await readCommit(repo, head)).title);
}
