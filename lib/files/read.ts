import { readFileSync, statSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { RubricError, systemCodeOf } from "@/lib/errors";
import { processWide } from "@/lib/process-wide";
import type { RepoFile } from "./layout";

export function readBytesIfPresent(path: string): Buffer | undefined {
  try {
    return readFileSync(path);
  } catch (error) {
    if (systemCodeOf(error) === "ENOENT") return undefined;
    throw error;
  }
}

export function readTextIfPresent(file: RepoFile): string | undefined {
  return readBytesIfPresent(file.path)
    ?.toString("utf8")
    .replace(/^\uFEFF/, "");
}

/** Text that changes whenever the file does. */
export function fileStamp(path: string): string {
  const stat = statSync(path, { bigint: true, throwIfNoEntry: false });
  return stat ? `${stat.ino}:${stat.size}:${stat.mtimeNs}:${stat.ctimeNs}` : "absent";
}

/** Reads a file again only when it has changed. Callers must not modify the result. */
export function untilChanged<T>(file: RepoFile, read: (earlier?: T) => T): T {
  const cache = processWide(
    "files",
    () => new LRUCache<string, { stamp: string; value: unknown }>({ max: 200 }),
  );
  const stamp = fileStamp(file.path);
  const kept = cache.get(file.path);
  if (kept?.stamp === stamp) return kept.value as T;
  const value = read(kept?.value as T | undefined);
  cache.set(file.path, { stamp, value });
  return value;
}

export function refuseConflictMarkers(text: string, name: string, firstLine = 1): void {
  const at = text.search(/^(<{7}|>{7})( |\r?$)/m);
  if (at < 0) return;
  const line = firstLine + text.slice(0, at).split("\n").length - 1;
  throw new RubricError("input", `${name}:${line}: this is a git conflict marker. Resolve the conflict.`);
}
