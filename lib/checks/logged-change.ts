import { hashOf } from "@/lib/base/files/hash";
import type { ChangedFile } from "@/lib/base/git/diffs";

const FILES_LOGGED = 100;
const BLOB_DIGITS = 12;

/** Equal for changes that leave the same files with the same contents, before they are committed and after. */
export function changeIdOf(files: readonly ChangedFile[]): string {
  return hashOf(files.map(({ path, blob }) => `${blob} ${path}`).sort(), 12);
}

/** A gate's line keeps no code, so it names its change's files and their blobs: the one that it blames, then the first ones. */
export function loggedFilesOf(files: readonly ChangedFile[], blamed: string | null): Record<string, string> {
  const kept = [...files.filter((file) => isAt(file, blamed)), ...files.slice(0, FILES_LOGGED)];
  return Object.fromEntries(kept.map(({ path, blob }) => [path, blob.slice(0, BLOB_DIGITS)]));
}

function isAt({ path, oldPath }: ChangedFile, wanted: string | null): boolean {
  return path === wanted || oldPath === wanted;
}
