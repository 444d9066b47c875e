import { renameSync, rmSync, statSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { RubricError } from "@/lib/base/errors";
import { LOCAL_FOLDER } from "@/lib/base/files/layout";
import { isCorruption, onCorruption, openSqlite } from "@/lib/base/files/sqlite";
import { refuseNewerFormat } from "@/lib/base/files/validate";
import { localFile } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { packagePath } from "@/lib/base/package-files";
import { processWide } from "@/lib/base/process-wide";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

const FILE = "workbench.db";
/** Reading all of a larger cache would slow every command, so its damage is left for a query to find. */
const CHECKED_UP_TO_BYTES = 20_000_000;

const inodeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ino;

function connect(path: string): Database {
  const client = openSqlite(path);
  try {
    const format = client.pragma("user_version", { simple: true });
    refuseNewerFormat({ format }, () => `${LOCAL_FOLDER}/${FILE}`);
    client.pragma("journal_mode = WAL");
    // Survives a killed process; a power cut may cost the last few scores, which can be asked again.
    client.pragma("synchronous = NORMAL");
    const isSmall = statSync(path).size <= CHECKED_UP_TO_BYTES;
    if (isSmall && client.pragma("quick_check(1)", { simple: true }) !== "ok")
      throw Object.assign(new Error(`${path} is damaged`), { code: "SQLITE_CORRUPT" });
    const database = drizzle(client);
    migrate(database, { migrationsFolder: packagePath("db", "migrations") });
    return database;
  } catch (error) {
    client.close();
    throw error;
  }
}

function setAside(path: string): void {
  const aside = `${path}.corrupt-${Date.now()}`;
  renameSync(path, aside);
  for (const suffix of ["-wal", "-shm"]) rmSync(path + suffix, { force: true });
  process.stderr.write(`The score cache was corrupt. It is now ${aside}, and a new one has been started.\n`);
}

function connectOrRebuild(path: string): Database {
  try {
    return connect(path);
  } catch (error) {
    if (!isCorruption(error)) throw error;
    setAside(path);
    return connect(path);
  }
}

/** The repository's score cache. It is opened again if `.rubric/` was deleted meanwhile. */
export function openDatabase(repo: string): Database {
  const open = processWide("databases", () => new Map<string, { database: Database; inode?: number }>());
  const { path } = localFile(repo, FILE);
  const kept = open.get(path);
  if (kept && kept.inode === inodeOf(path)) return kept.database;
  open.delete(path);
  kept?.database.$client.close();
  // Under the lock, so that two processes do not both migrate.
  const database = withWriteLock(repo, () => connectOrRebuild(path));
  const inode = inodeOf(path);
  open.set(path, { database, inode });

  onCorruption(database.$client, () => {
    open.delete(path);
    database.$client.close();
    // Another process may have met the same damage first.
    withWriteLock(repo, () => inodeOf(path) === inode && setAside(path));
    throw new RubricError(
      "unfinished",
      "The score cache was corrupt, and has been set aside. No wording or label was lost. Try again.",
    );
  });
  return database;
}
