import { type Diff, diffCommits } from "./diffs";
import { readLocalCommits } from "./history";
import { findCommit } from "./repository";

const MOST_COMMITS = 1000;

export interface RecentCommit extends Diff {
  commit: string;
  parent: string | undefined;
  message: string;
}

/** What was committed since a time, on HEAD or any local branch, newest first. */
export async function readCommitsSince(repo: string, since: Date): Promise<RecentCommit[]> {
  const head = findCommit(repo, "HEAD");
  if (!head) return [];
  const commits = await readLocalCommits(repo, head, since, MOST_COMMITS);
  const diffs = await diffCommits(repo, commits);
  return commits.map(({ commit, parents, message }) => ({
    commit,
    parent: parents[0],
    message,
    files: [],
    patch: "",
    ...diffs.get(commit),
  }));
}
