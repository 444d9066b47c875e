import { posix } from "node:path";
import { listWorktrees } from "@/lib/base/git/repository";
import type { Transcript } from "./session-event";

/** A transcript may come from another system, so its paths are handled as text. */
export function tidy(path: string): string {
  const slashed = path
    .replaceAll("\\", "/")
    .replace(/^\/?([a-z]):/i, (_, drive) => `/${drive.toLowerCase()}`);
  return posix.normalize(slashed).replace(/(?<=.)\/$/, "");
}

export function slugOf(path: string): string {
  return tidy(path)
    .replace(/[^a-z0-9]+/gi, "-")
    .replace(/^-/, "");
}

/** The repository and its other worktrees, the innermost first. */
export function listRoots(repo: string): string[] {
  return [...new Set([repo, ...listWorktrees(repo)].map(tidy))].sort((a, b) => b.length - a.length);
}

export function rootOf(roots: readonly string[], path: string): string | undefined {
  const folder = `${tidy(path)}/`;
  const root = roots.find((each) => folder.startsWith(`${each}/`));
  // An agent's own worktree is usually gone by now, so git no longer lists it.
  return root && root + (/^\/\.claude\/worktrees\/[^/]+/.exec(folder.slice(root.length))?.[0] ?? "");
}

/** Cursor records no folder, but names its own after it. */
export function folderBySlug(file: string, path: string): string | undefined {
  const slug = /([^/]+)\/agent-transcripts\//.exec(tidy(file))?.[1];
  const parts = path.split("/");
  return parts.map((_, count) => parts.slice(0, count).join("/")).find((each) => slugOf(each) === slug);
}

/** An edited file's path from the top of its project; undefined when it lies outside, like a plan or a scratch file. */
export function projectPath(
  roots: readonly string[],
  { file, cwd }: Transcript,
  edited: string,
): string | undefined {
  const given = tidy(edited);
  const path = cwd && !/^(\/|~\/)/.test(given) ? posix.join(tidy(cwd), given) : given;
  const root = rootOf(roots, path) ?? (cwd ? (rootOf(roots, cwd) ?? tidy(cwd)) : folderBySlug(file, path));
  if (root === undefined) return path;
  return path.startsWith(`${root}/`) ? path.slice(root.length + 1) : undefined;
}
