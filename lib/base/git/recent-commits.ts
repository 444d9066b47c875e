import { type Diff, diffCommits } from "./diffs";
import { findCommit } from "./repository";
import { runGit } from "./run-git";

const MOST_COMMITS = 1000;

export interface RecentCommit extends Diff {
  commit: string;
  parent: string | undefined;
}

/** What was committed since a time, on HEAD or any local branch, newest first. */
export async function readCommitsSince(repo: string, since: Date): Promise<RecentCommit[]> {
  const head = findCommit(repo, "HEAD");
  if (!head) return [];
  const args = [
    "rev-list",
    "--parents",
    `--max-count=${MOST_COMMITS}`,
    `--max-age=${Math.floor(since.getTime() / 1000)}`,
    "--branches",
    head,
  ];
  const commits = (await runGit(repo, args))
    .toString()
    .split("\n")
    .filter(Boolean)
    .map((line) => {
      const [commit = "", ...parents] = line.split(" ");
      return { commit, parents };
    });
  const diffs = await diffCommits(repo, commits);
  return commits.map(({ commit, parents }) => ({
    commit,
    parent: parents[0],
    files: [],
    patch: "",
    ...diffs.get(commit),
  }));
}
