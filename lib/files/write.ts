import { existsSync, mkdirSync } from "node:fs";
import { dirname } from "node:path";
import writeFileAtomic from "write-file-atomic";
import { LOCAL_FOLDER, type RepoFile, repoFile } from "./layout";

/** A reader sees the old content or the new, and the new is on disk when this returns. */
export function writeAtomically(path: string, content: string | Buffer): void {
  mkdirSync(dirname(path), { recursive: true });
  writeFileAtomic.sync(path, content);
}

export function writeIfAbsent(path: string, content: string): void {
  if (!existsSync(path)) writeAtomically(path, content);
}

/** A file in `.rubric/`, the folder that ignores itself in git. */
export function localFile(repo: string, name: string): RepoFile {
  writeIfAbsent(repoFile(repo, LOCAL_FOLDER, ".gitignore").path, "*\n");
  return repoFile(repo, LOCAL_FOLDER, name);
}
