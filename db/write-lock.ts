import { localFile } from "@/lib/files/write";
import { processWide } from "@/lib/process-wide";
import { openSqlite } from "./sqlite";

/**
 * Runs a read-then-write of the repository's files while no other workbench process does.
 * The lock is a transaction on an empty database: unlike a lock file, it ends when its holder is killed.
 */
export function withWriteLock<T>(repo: string, work: () => T): T {
  const held = processWide("write-locks", () => new Set<string>());
  if (held.has(repo)) return work();
  const lock = openSqlite(localFile(repo, "lock.db").path);
  try {
    lock.exec("BEGIN IMMEDIATE");
    held.add(repo);
    return work();
  } finally {
    held.delete(repo);
    lock.close();
  }
}
