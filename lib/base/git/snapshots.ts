import { cpSync, existsSync, mkdtempSync, rmSync } from "node:fs";
import { tmpdir } from "node:os";
import { join, resolve } from "node:path";
import { askGit, runGit } from "./run-git";

const hashIn = (output: Buffer) => output.toString().trim();

export async function emptyTree(repo: string): Promise<string> {
  return hashIn(await runGit(repo, ["hash-object", "-t", "tree", "--stdin"]));
}

/** Runs git on a copy of the index that is in use, which inside a hook is locked and not ours to change. */
export async function withScratchIndex<T>(
  repo: string,
  work: (git: (args: string[], input?: string | Buffer) => Promise<Buffer>) => Promise<T>,
): Promise<T> {
  const folder = mkdtempSync(join(tmpdir(), "rubric-index-"));
  const env = { GIT_INDEX_FILE: join(folder, "index") };
  try {
    const index = resolve(repo, askGit(repo, ["rev-parse", "--git-path", "index"]) ?? "");
    // With its times: git trusts an entry only if it is older than the index.
    if (existsSync(index)) cpSync(index, env.GIT_INDEX_FILE, { preserveTimestamps: true });
    return await work((args, input) => runGit(repo, args, input, env));
  } finally {
    rmSync(folder, { recursive: true, force: true });
  }
}

/** The tree that the next commit would have. */
export function stagedTree(repo: string): Promise<string> {
  return withScratchIndex(repo, async (git) => hashIn(await git(["write-tree"])));
}

/** In a sparse checkout, `git add` refuses a file on disk that lies outside it, unless it is told. */
export function addCommand(repo: string): string[] {
  const isSparse = askGit(repo, ["config", "--type=bool", "core.sparseCheckout"]) === "true";
  return isSparse ? ["add", "--sparse"] : ["add"];
}

/** The tree of what is on disk, untracked files included. */
export function workingTree(repo: string): Promise<string> {
  return withScratchIndex(repo, async (git) => {
    await git([...addCommand(repo), "--all"]);
    return hashIn(await git(["write-tree"]));
  });
}
