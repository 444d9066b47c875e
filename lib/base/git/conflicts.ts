import { runGit } from "./run-git";

/** Reads the index alone: comparing files would run the repository's filters. */
export const LIST_UNMERGED = ["ls-files", "-z", "--unmerged"];

/** The files in what `LIST_UNMERGED` prints, which has a line for each side of each. */
export function unmergedPaths(listed: string): string[] {
  const entries = listed.split("\0").slice(0, -1);
  return [...new Set(entries.map((entry) => entry.slice(entry.indexOf("\t") + 1)))];
}

const STAGES = { base: 1, ours: 2, theirs: 3 };

/** One side of a file that is in conflict. Undefined when that side lacks the file. */
export function readSide(repo: string, side: keyof typeof STAGES, path: string): Promise<string | undefined> {
  return runGit(repo, ["cat-file", "blob", `:${STAGES[side]}:${path}`]).then(String, () => undefined);
}
