import { mkdtempSync, rmSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import { nulSeparated } from "./run-git";
import { withScratchIndex } from "./snapshots";

const PATCH_FLAGS = ["-r", "-p", "--binary", "--full-index", "--no-ext-diff", "--no-textconv", "--no-color"];

/** Merges the step from one tree to another into `onto`, in a scratch index. Null when that is clean, else the files in conflict. */
export async function replayConflicts(
  repo: string,
  { from, to, onto }: { from: string; to: string; onto: string },
): Promise<string[] | null> {
  const folder = mkdtempSync(join(tmpdir(), "rubric-replay-"));
  const patch = join(folder, "patch");
  try {
    return await withScratchIndex(repo, async (git) => {
      writeFileSync(patch, await git(["diff-tree", ...PATCH_FLAGS, from, to]));
      await git(["read-tree", onto]);
      try {
        await git(["apply", "--cached", "--3way", "--whitespace=nowarn", patch]);
        return null;
      } catch {
        const unmerged = nulSeparated(await git(["ls-files", "-z", "--unmerged"]));
        return [...new Set(unmerged.map((entry) => entry.slice(entry.indexOf("\t") + 1)))];
      }
    });
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}
