import { RubricError } from "@/lib/errors";
import { type Commit, readCommit, walkMainline } from "@/lib/git/history";
import { findCommit, isShallow, requireCommit } from "@/lib/git/repository";
import { mergedPrOf } from "./pr-message";

export const SHALLOW_ADVICE =
  'This is a shallow clone, so older history is missing. Run "git fetch --unshallow".';

/** A mainline commit, with the PR that it merged if its message names one. */
export interface Change extends Commit {
  title: string;
  number?: number;
}

export function changeOf(commit: Commit): Change {
  return { ...commit, title: commit.message.split("\n", 1)[0] ?? "", ...mergedPrOf(commit) };
}

export async function findNewestPrs(repo: string, branch: string, limit: number): Promise<Change[]> {
  const changes: Change[] = [];
  for await (const commit of walkMainline(repo, requireCommit(repo, branch))) {
    const change = changeOf(commit);
    if (change.number !== undefined && changes.push(change) >= limit) break;
  }
  return changes;
}

async function findPr(repo: string, branch: string, number: number): Promise<Change | undefined> {
  for await (const commit of walkMainline(repo, requireCommit(repo, branch))) {
    if (mergedPrOf(commit)?.number === number) return changeOf(commit);
  }
  return undefined;
}

/** `123`, `#123` and a PR's URL name a PR; anything else, or a number that is no PR, a commit. */
export async function findNamedChange(repo: string, name: string, branch = "HEAD"): Promise<Change> {
  const number = /^(?:#|https?:\/\/.*\/pull\/)?(\d+)\/?$/.exec(name)?.[1];
  const pr = number === undefined ? undefined : await findPr(repo, branch, Number(number));
  if (pr) return pr;
  const commit = number === undefined || name.length >= 7 ? findCommit(repo, name) : undefined;
  if (commit) return changeOf(await readCommit(repo, commit));
  const fix = isShallow(repo) ? SHALLOW_ADVICE : "Check it, or fetch the branch that it was merged into.";
  throw new RubricError("not-found", `"${name}" is neither a commit nor a PR merged into ${branch}. ${fix}`);
}
