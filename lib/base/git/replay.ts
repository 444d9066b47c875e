import { LIST_UNMERGED, unmergedPaths } from "./conflicts";
import { withScratchIndex } from "./snapshots";

const PATCH_FLAGS = ["-r", "-p", "--binary", "--full-index", "--no-ext-diff", "--no-textconv", "--no-color"];

/** Merges the step from one tree to another into `onto`, in a scratch index. Null when that is clean, else the files in conflict. */
export function replayConflicts(
  repo: string,
  { from, to, onto }: { from: string; to: string; onto: string },
): Promise<string[] | null> {
  return withScratchIndex(repo, async (git) => {
    const patch = await git(["diff-tree", ...PATCH_FLAGS, from, to]);
    await git(["read-tree", onto]);
    try {
      await git(["apply", "--cached", "--3way", "--whitespace=nowarn"], patch);
      return null;
    } catch {
      return unmergedPaths(String(await git(LIST_UNMERGED)));
    }
  });
}
