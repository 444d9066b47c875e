import type Sqlite from "better-sqlite3";
import { RubricError, systemCodeOf } from "@/lib/errors";
import { packagePath, packageRequire } from "@/lib/package-files";

/** Opens a database file. The native binding loads here, so this is where its absence is explained. */
export function openSqlite(path: string): Sqlite.Database {
  try {
    const Database = packageRequire()("better-sqlite3") as typeof Sqlite;
    return new Database(path, { timeout: 30_000 });
  } catch (error) {
    if (systemCodeOf(error)?.startsWith("SQLITE_")) throw error;
    throw new RubricError(
      "unfinished",
      `SQLite's binding is missing or was built for another Node than ${process.version}. Run "npm rebuild better-sqlite3" in ${packagePath()}.`,
    );
  }
}
