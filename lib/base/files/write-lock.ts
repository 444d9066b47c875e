import { truncateSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { processWide } from "@/lib/base/process-wide";
import { isCorruption, openSqlite } from "./sqlite";
import { localFile } from "./write";

function takeLock(path: string, mayRepair = true): Sqlite.Database {
  const lock = openSqlite(path);
  try {
    return lock.exec("BEGIN IMMEDIATE");
  } catch (error) {
    lock.close();
    if (!mayRepair || !isCorruption(error)) throw error;
    // It holds nothing to keep. Emptied, not replaced, so that every process still locks the same file.
    truncateSync(path);
    return takeLock(path, false);
  }
}

/**
 * Runs a read-then-write of the repository's files while no other workbench process does.
 * The lock is a transaction on an empty database: unlike a lock file, it ends when its holder is killed.
 */
export function withWriteLock<T>(repo: string, work: () => T): T {
  const held = processWide("write-locks", () => new Set<string>());
  if (held.has(repo)) return work();
  const lock = takeLock(localFile(repo, "lock.db").path);
  try {
    held.add(repo);
    return work();
  } finally {
    held.delete(repo);
    lock.close();
  }
}
