import { readFileSync, statSync } from "node:fs";
import { LRUCache } from "lru-cache";
import { RubricError, systemCodeOf } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import type { RepoFile } from "./layout";
import { SIZE_LIMITS, tooLarge } from "./limits";

export function readBytesIfPresent(path: string): Buffer | undefined {
  try {
    const size = statSync(path, { throwIfNoEntry: false })?.size;
    if (size === undefined) return undefined;
    if (size > SIZE_LIMITS.storedFile) throw tooLarge(path, SIZE_LIMITS.storedFile, "Split it in two.");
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

/** A disk's clock moves in steps, so a second write within this time may leave the stamp as it was. */
const CLOCK_STEP_MS = 20;

interface Reading {
  stamp: string;
  value: unknown;
  /** Kept for as long as the stamp alone cannot be trusted. */
  bytes?: Buffer;
}

function isJustWritten(path: string): boolean {
  return Math.abs(Date.now() - (statSync(path, { throwIfNoEntry: false })?.ctimeMs ?? 0)) < CLOCK_STEP_MS;
}

/** Reads a file again only when it has changed. Callers must not modify the result. */
export function untilChanged<T>(file: RepoFile, read: (earlier?: T) => T): T {
  const cache = processWide("files", () => new LRUCache<string, Reading>({ max: 200 }));
  const stamp = fileStamp(file.path);
  const kept = cache.get(file.path);
  const isSameStamp = kept?.stamp === stamp;
  if (isSameStamp && !kept.bytes) return kept.value as T;

  const isRecent = isJustWritten(file.path);
  const bytes = isRecent || isSameStamp ? readBytesIfPresent(file.path) : undefined;
  const isSame = isSameStamp && bytes && kept.bytes?.equals(bytes);
  const value = isSame ? (kept.value as T) : read(kept?.value as T | undefined);
  cache.set(file.path, { stamp, value, bytes: isRecent ? bytes : undefined });
  return value;
}

export function refuseConflictMarkers(text: string, name: string, firstLine = 1): void {
  const at = text.search(/^(<{7}|>{7})( |\r?$)/m);
  if (at < 0) return;
  const line = firstLine + text.slice(0, at).split("\n").length - 1;
  throw new RubricError("input", `${name}:${line}: this is a git conflict marker. Resolve the conflict.`);
}
