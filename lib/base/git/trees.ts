import { existsSync } from "node:fs";
import { join } from "node:path";
import { isGitRepository } from "./repository";
import { askGit, nulSeparated, runGit } from "./run-git";

export interface TreeFile {
  path: string;
  blob: string;
  size: number;
}

/** False for symbolic links and submodules. */
export function isRegularFile(mode: string): boolean {
  return mode.startsWith("100");
}

export async function listFilesAt(repo: string, commit: string): Promise<TreeFile[]> {
  return nulSeparated(await runGit(repo, ["ls-tree", "-r", "-l", "-z", "--full-tree", commit])).flatMap(
    (entry) => {
      const tab = entry.indexOf("\t");
      const [mode = "", , blob = "", size] = entry.slice(0, tab).split(/ +/);
      return isRegularFile(mode) ? [{ path: entry.slice(tab + 1), blob, size: Number(size) }] : [];
    },
  );
}

const LIST_WORKING = ["ls-files", "-z", "--cached", "--others", "--exclude-standard"];

/** Tracked files, and untracked ones that are not ignored. */
export async function listWorkingFiles(repo: string): Promise<string[]> {
  if (!isGitRepository(repo)) return [];
  return nulSeparated(await runGit(repo, LIST_WORKING));
}

export function listWorkingFilesSync(repo: string): string[] {
  return (askGit(repo, LIST_WORKING) ?? "").split("\0").slice(0, -1);
}

/** Undefined when the commit is gone or lacks the file. `commit` is a hash, with `^` for its parent. */
export async function readFileAt(repo: string, commit: string, path: string): Promise<string | undefined> {
  if (!/^[0-9a-f]{7,64}\^?$/.test(commit)) return undefined;
  return runGit(repo, ["cat-file", "blob", `${commit}:${path}`]).then(String, () => undefined);
}

/** Many blobs through one process. One that a partial clone lacks is absent from the result. */
export async function readBlobs(repo: string, blobs: readonly string[]): Promise<Map<string, Buffer>> {
  const contents = new Map<string, Buffer>();
  if (blobs.length === 0) return contents;
  const output = await runGit(repo, ["cat-file", "--batch"], `${[...new Set(blobs)].join("\n")}\n`);
  for (let at = 0; at < output.length; ) {
    const headerEnd = output.indexOf(10, at);
    const [blob = "", , size] = output.toString("utf8", at, headerEnd).split(" ");
    at = headerEnd + 1;
    if (size === undefined) continue;
    contents.set(blob, output.subarray(at, at + Number(size)));
    at += Number(size) + 1;
  }
  return contents;
}

/** The blobs of the files under a folder that a sparse checkout keeps off the disk, by path. */
export function listSparseFiles(repo: string, folder: string): Map<string, string> {
  // Starting git would be a tenth of a hook that has nothing to check.
  const info = join(repo, ".git", "info");
  if (existsSync(info) && !existsSync(join(info, "sparse-checkout"))) return new Map();
  const listed = askGit(repo, ["ls-files", "-t", "--stage", "-z", "--", folder]) ?? "";
  return new Map(
    [...listed.matchAll(/(?:^|\0)S \d+ (\w+) \d\t([^\0]+)/g)].map(([, blob = "", path = ""]) => [path, blob]),
  );
}
