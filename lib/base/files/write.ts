import { randomUUID } from "node:crypto";
import {
  closeSync,
  existsSync,
  fchmodSync,
  fchownSync,
  fsyncSync,
  lstatSync,
  mkdirSync,
  openSync,
  readdirSync,
  realpathSync,
  renameSync,
  rmSync,
  type Stats,
  statSync,
  writeFileSync,
} from "node:fs";
import { dirname, join } from "node:path";
import { RubricError, systemCodeOf } from "@/lib/base/errors";
import { LOCAL_FOLDER, type RepoFile, repoFile } from "./layout";
import { fileStamp } from "./read";

const UNFINISHED = ".unfinished-";
const ABANDONED_MS = 3_600_000;

const entryAt = (path: string) => lstatSync(path, { throwIfNoEntry: false });

/** The nearest `.rubric/`, where git will not see what a killed writer leaves. */
function localFolderAbove(path: string): string | undefined {
  const folder = dirname(path);
  if (folder === path) return undefined;
  const local = join(folder, LOCAL_FOLDER);
  return entryAt(local)?.isDirectory() ? local : localFolderAbove(folder);
}

function removeAbandoned(folder: string): void {
  for (const name of readdirSync(folder).filter((each) => each.startsWith(UNFINISHED))) {
    const path = join(folder, name);
    if (Date.now() - (entryAt(path)?.mtimeMs ?? 0) > ABANDONED_MS) rmSync(path, { force: true });
  }
}

function keepPermissions(file: number, { mode, uid, gid }: Stats): void {
  try {
    fchmodSync(file, mode);
    fchownSync(file, uid, gid);
  } catch {
    // Only root may give a file away, and some disks have no modes.
  }
}

function replaceThrough(folder: string, path: string, content: string | Buffer, stamp?: string): void {
  const unfinished = join(folder, UNFINISHED + randomUUID());
  const earlier = statSync(path, { throwIfNoEntry: false });
  const file = openSync(unfinished, "wx", earlier?.mode);
  try {
    try {
      // Not a bare `writeSync`: on a disk that is filling up, that writes a part and reports no error.
      writeFileSync(file, content);
      if (earlier) keepPermissions(file, earlier);
      fsyncSync(file);
    } finally {
      closeSync(file);
    }
    if (stamp !== undefined && fileStamp(path) !== stamp)
      throw new RubricError("conflict", `${path} changed on disk meanwhile, so it was not saved. Try again.`);
    renameSync(unfinished, path);
  } catch (error) {
    rmSync(unfinished, { force: true });
    throw error;
  }
}

/**
 * A reader sees the old content or the new, never a part. With the `stamp` that the file had when it was
 * read, a change by git or an editor, which take no lock, is a conflict.
 */
export function writeAtomically(path: string, content: string | Buffer, stamp?: string): void {
  mkdirSync(dirname(path), { recursive: true });
  const target = existsSync(path) ? realpathSync(path) : path;
  const local = localFolderAbove(target);
  try {
    if (local) removeAbandoned(local);
    replaceThrough(local ?? dirname(target), target, content, stamp);
  } catch (error) {
    // `.rubric/` may be on another disk, or another user's.
    if (!local || !/^(EXDEV|EACCES|EROFS|ENOENT)$/.test(systemCodeOf(error) ?? "")) throw error;
    replaceThrough(dirname(target), target, content, stamp);
  }
}

export function writeIfAbsent(path: string, content: string | Buffer): void {
  if (!existsSync(path)) writeAtomically(path, content);
}

/** These files are emptied and replaced freely, so none may stand for another file, even one of the repository. */
function unlinkedFile(repo: string, ...parts: string[]): RepoFile {
  const file = repoFile(repo, ...parts);
  if (!entryAt(file.path)?.isSymbolicLink()) return file;
  throw new RubricError("input", `${file.name} is a link. Delete it, and it will be made again.`);
}

/** A file in `.rubric/`, the folder that ignores itself in git. */
export function localFile(repo: string, name: string): RepoFile {
  const folder = unlinkedFile(repo, LOCAL_FOLDER);
  const ignore = unlinkedFile(repo, LOCAL_FOLDER, ".gitignore");
  if (!entryAt(ignore.path)?.size) {
    mkdirSync(folder.path, { recursive: true });
    writeFileSync(ignore.path, "*\n");
  }
  return unlinkedFile(repo, LOCAL_FOLDER, name);
}
