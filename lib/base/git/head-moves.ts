import { diffTrees } from "./diffs";
import { askGit, nulSeparated, runGit } from "./run-git";
import { withScratchIndex } from "./snapshots";

export interface HeadMove {
  to: string;
  /** True for a commit that was made here; false for a checkout, pull, merge or reset. */
  isAuthored: boolean;
  /** It took its message from an earlier commit, as a rebase or a cherry-pick does. */
  isReplayed: boolean;
}

const AUTHORED =
  /^(commit(?! \(merge\))|revert|cherry-pick|am\b|[^:]*\((pick|continue|reword|edit|squash|fixup)\))/;
const REPLAYED = /^(cherry-pick|am\b|[^:]*\((cherry-pick|pick|continue|edit|fixup)\))/;

export function countHeadMoves(repo: string): number {
  return Number(askGit(repo, ["rev-list", "--walk-reflogs", "--count", "HEAD", "--"]) ?? 0);
}

/** What the reflog has gained since it held `count` entries, oldest first. */
export async function headMovesSince(repo: string, count: number): Promise<HeadMove[]> {
  const gained = countHeadMoves(repo) - count;
  if (gained <= 0) return [];
  const flags = ["--walk-reflogs", "-z", "--no-show-signature", "--format=%H %gs", `--max-count=${gained}`];
  return nulSeparated(await runGit(repo, ["log", ...flags, "HEAD", "--"]))
    .map((entry) => {
      const space = entry.indexOf(" ");
      const action = entry.slice(space + 1);
      return {
        to: entry.slice(0, space),
        isAuthored: AUTHORED.test(action),
        isReplayed: REPLAYED.test(action),
      };
    })
    .reverse();
}

/** `tree`, with each file that differs between `from` and `to` as `to` has it. */
export async function treeAfterMove(repo: string, tree: string, from: string, to: string): Promise<string> {
  const entries = (await diffTrees(repo, from, to)).files.flatMap(({ mode, blob, path, oldPath }) => [
    ...(oldPath ? [`0 ${blob}\t${oldPath}\0`] : []),
    `${mode} ${blob}\t${path}\0`,
  ]);
  return withScratchIndex(repo, async (git) => {
    await git(["read-tree", tree]);
    await git(["update-index", "-z", "--index-info"], entries.join(""));
    return (await git(["write-tree"])).toString().trim();
  });
}
