import { realpathSync, statSync } from "node:fs";
import { resolve } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { askGit } from "./run-git";

/** The top of the repository that holds `folder`, or the folder itself when it is in none. */
export function findRepository(folder: string): string {
  if (!statSync(folder, { throwIfNoEntry: false })?.isDirectory()) {
    throw new RubricError(
      "input",
      `${resolve(folder)} is not a folder. Give --repo the path of a repository.`,
    );
  }
  return realpathSync(resolve(folder, askGit(folder, ["rev-parse", "--show-cdup"]) ?? ""));
}

export function isGitRepository(repo: string): boolean {
  return askGit(repo, ["rev-parse", "--is-inside-work-tree"]) === "true";
}

export function requireGitRepository(repo: string): void {
  if (isGitRepository(repo)) return;
  throw new RubricError("input", `${repo} is not a git repository. Run this inside one, or pass --repo.`);
}

export function listWorktrees(repo: string): string[] {
  const listed = askGit(repo, ["worktree", "list", "--porcelain"]) ?? "";
  return [...listed.matchAll(/^worktree (.+)/gm)].map(([, path = repo]) => path);
}

export function isShallow(repo: string): boolean {
  return askGit(repo, ["rev-parse", "--is-shallow-repository"]) === "true";
}

/** Remembered for a moment, since starting git would be half the time of saving a label. */
export function gitUser(repo: string): string | undefined {
  const known = processWide("git-users", () => new Map<string, { name?: string; until: number }>());
  const kept = known.get(repo);
  if (kept && kept.until > Date.now()) return kept.name;
  const name = askGit(repo, ["config", "user.name"]) || undefined;
  known.set(repo, { name, until: Date.now() + 10_000 });
  return name;
}

/** The full hash of a commit. Only hashes are passed on, so a ref can never become an option. */
export function findCommit(repo: string, ref: string): string | undefined {
  if (ref.startsWith("-") || ref.includes("\0")) return undefined;
  return askGit(repo, ["rev-parse", "--verify", "--quiet", "--end-of-options", `${ref}^{commit}`]);
}

export function requireCommit(repo: string, ref: string): string {
  const commit = findCommit(repo, ref);
  if (commit) return commit;
  requireGitRepository(repo);
  throw new RubricError(
    "input",
    ref === "HEAD"
      ? "This repository has no commits yet. Commit something first."
      : `"${ref}" is not a commit of this repository. Give a branch, a tag or a hash.`,
  );
}

/** Of two commits' hashes. */
export function findMergeBase(repo: string, one: string, other: string): string | undefined {
  return askGit(repo, ["merge-base", one, other]);
}
