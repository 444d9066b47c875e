import { existsSync, lstatSync, mkdirSync, mkdtempSync, realpathSync, rmSync, symlinkSync } from "node:fs";
import { tmpdir } from "node:os";
import { dirname, join } from "node:path";
import { isInside, LOCAL_FOLDER } from "@/lib/base/files/layout";
import { askGit, nulSeparated, runGit } from "./run-git";
import { withScratchIndex } from "./snapshots";

/** The variables that tie git to one repository and one index, as they do inside a hook. */
export function repositoryVariables(repo: string): string[] {
  return askGit(repo, ["rev-parse", "--local-env-vars"])?.split("\n") ?? [];
}

async function listUntracked(repo: string, flags: string[]): Promise<string[]> {
  const listed = await runGit(repo, ["ls-files", "-z", "--others", "--exclude-standard", ...flags]);
  return nulSeparated(listed).map((path) => path.replace(/\/$/, ""));
}

function link(repo: string, folder: string, path: string): void {
  const place = join(folder, path);
  let parent = dirname(place);
  while (!existsSync(parent)) parent = dirname(parent);
  // The tree may hold a file or a link where the working copy has a folder.
  if (!lstatSync(parent).isDirectory() || !isInside(folder, realpathSync(parent))) return;
  if (lstatSync(place, { throwIfNoEntry: false })) return;
  mkdirSync(dirname(place), { recursive: true });
  symlinkSync(join(repo, path), place, "junction");
}

/**
 * Gives `work` a throw-away copy of a tree, so the user's files are never stashed or touched. What git
 * ignores is linked in, since a linter lives in node_modules or vendor/bundle; so is an untracked file in `named`.
 */
export async function withCheckout<T>(
  repo: string,
  tree: string,
  named: readonly string[],
  work: (folder: string) => Promise<T>,
): Promise<T> {
  const folder = realpathSync(mkdtempSync(join(tmpdir(), "rubric-gate-")));
  try {
    await withScratchIndex(repo, async (git) => {
      await git(["read-tree", tree]);
      await git(["checkout-index", "--all", `--prefix=${folder}/`]);
    });
    const ignored = await listUntracked(repo, ["--ignored", "--directory"]);
    const scripts = (await listUntracked(repo, [])).filter(
      (path) => named.includes(path) || named.includes(`./${path}`),
    );
    for (const path of [...ignored, ...scripts]) {
      if (path.split("/")[0] !== LOCAL_FOLDER) link(repo, folder, path);
    }
    return await work(folder);
  } finally {
    rmSync(folder, { recursive: true, force: true, maxRetries: 3 });
  }
}
