import { resolve } from "node:path";
import { askGit, runGit } from "./run-git";

/** Where git looks for hooks. This follows `core.hooksPath`, and a linked worktree to its repository. */
export function hooksFolder(repo: string): string {
  return resolve(repo, askGit(repo, ["rev-parse", "--git-path", "hooks"]) ?? ".git/hooks");
}

/** The git folder that all worktrees share. */
export function commonFolder(repo: string): string {
  return resolve(repo, askGit(repo, ["rev-parse", "--git-common-dir"]) ?? ".git");
}

export function readSetting(repo: string, key: string): string | undefined {
  return askGit(repo, ["config", "--get", key]);
}

/** Sets a key for this clone alone, or with undefined takes it away. True if that changed anything. */
export async function writeSetting(repo: string, key: string, value: string | undefined): Promise<boolean> {
  if (askGit(repo, ["config", "--local", "--get", key]) === value) return false;
  await runGit(repo, ["config", "--local", ...(value === undefined ? ["--unset-all", key] : [key, value])]);
  return true;
}
