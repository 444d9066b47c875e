import { renameSync, rmSync, statSync } from "node:fs";
import type Sqlite from "better-sqlite3";
import { type BetterSQLite3Database, drizzle } from "drizzle-orm/better-sqlite3";
import { migrate } from "drizzle-orm/better-sqlite3/migrator";
import { systemCodeOf } from "@/lib/errors";
import { localFile } from "@/lib/files/write";
import { packagePath } from "@/lib/package-files";
import { processWide } from "@/lib/process-wide";
import { openSqlite } from "./sqlite";
import { withWriteLock } from "./write-lock";

export type Database = BetterSQLite3Database & { $client: Sqlite.Database };

const inodeOf = (path: string) => statSync(path, { throwIfNoEntry: false })?.ino;

function connect(path: string): Database {
  const client = openSqlite(path);
  try {
    client.pragma("journal_mode = WAL");
    // Survives a killed process; a power cut may cost the last few scores, which can be asked again.
    client.pragma("synchronous = NORMAL");
    const database = drizzle(client);
    migrate(database, { migrationsFolder: packagePath("db", "migrations") });
    return database;
  } catch (error) {
    client.close();
    throw error;
  }
}

function connectOrRebuild(path: string): Database {
  try {
    return connect(path);
  } catch (error) {
    if (!/^SQLITE_(NOTADB|CORRUPT)/.test(systemCodeOf(error) ?? "")) throw error;
    const aside = `${path}.corrupt-${Date.now()}`;
    renameSync(path, aside);
    for (const suffix of ["-wal", "-shm"]) rmSync(path + suffix, { force: true });
    process.stderr.write(
      `The score cache was corrupt. It is now ${aside}, and a new one has been started.\n`,
    );
    return connect(path);
  }
}

/** The repository's score cache. It is opened again if `.rubric/` was deleted meanwhile. */
export function openDatabase(repo: string): Database {
  const open = processWide("databases", () => new Map<string, { database: Database; inode?: number }>());
  const { path } = localFile(repo, "workbench.db");
  const kept = open.get(path);
  if (kept && kept.inode === inodeOf(path)) return kept.database;
  kept?.database.$client.close();
  // Under the lock, so that two processes do not both migrate.
  const database = withWriteLock(repo, () => connectOrRebuild(path));
  open.set(path, { database, inode: inodeOf(path) });
  return database;
}
