import { RubricError } from "@/lib/base/errors";
import { type Commit, readCommit, walkMainline } from "./history";
import { type MergedPr, mergedPrOf } from "./pr-message";
import { findCommit, isShallow, requireCommit } from "./repository";

export const SHALLOW_ADVICE =
  'This is a shallow clone, so older history is missing. Run "git fetch --unshallow".';

/** A mainline commit, with the PR that it merged if its message names one. */
export interface Change extends Commit, Partial<MergedPr> {
  title: string;
  /** The commits of its branch, newest first, where they were read. */
  members?: Commit[];
  bot?: boolean;
  url?: string;
}

export function firstLineOf({ message }: Commit): string {
  return message.split("\n", 1)[0] ?? "";
}

export function changeOf(commit: Commit): Change {
  return { ...commit, title: firstLineOf(commit), ...mergedPrOf(commit) };
}

export function nameOf({ number, commit }: Change): string {
  return number === undefined ? commit.slice(0, 9) : `PR #${number}`;
}

/** The number in `123`, `#123`, `!123` or a PR's URL. */
export function prNumberIn(name: string): number | undefined {
  const found =
    /^[#!]?(\d+)\/?$/.exec(name) ??
    /^https?:\/\/.*\/(?:pulls?|merge_requests|pull-?requests?)\/(\d+)(?:[/?#].*)?$/.exec(name);
  return found ? Number(found[1]) : undefined;
}

async function findPr(repo: string, branch: string, number: number): Promise<Change | undefined> {
  for await (const commit of walkMainline(repo, requireCommit(repo, branch))) {
    if (mergedPrOf(commit)?.number === number) return changeOf(commit);
  }
  return undefined;
}

/** `123`, `#123` and a PR's URL name a PR; anything else, or a number that is no PR, a commit. */
export async function findNamedChange(repo: string, name: string, branch = "HEAD"): Promise<Change> {
  const number = prNumberIn(name);
  const pr = number === undefined ? undefined : await findPr(repo, branch, number);
  if (pr) return pr;
  const commit = number === undefined || name.length >= 7 ? findCommit(repo, name) : undefined;
  if (commit) return changeOf(await readCommit(repo, commit));
  const fix = isShallow(repo) ? SHALLOW_ADVICE : "Check it, or fetch the branch that it was merged into.";
  throw new RubricError("not-found", `"${name}" is neither a commit nor a PR merged into ${branch}. ${fix}`);
}
