import type Sqlite from "better-sqlite3";
import { RubricError, systemCodeOf } from "@/lib/base/errors";
import { packagePath, packageRequire } from "@/lib/base/package-files";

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

export function isCorruption(error: unknown): boolean {
  return /^SQLITE_(NOTADB|CORRUPT)/.test(systemCodeOf(error) ?? "");
}

/** Damage deep in a file shows only when a query reaches it, which may be any query. */
export function onCorruption(client: Sqlite.Database, handle: () => never): void {
  function watched<Input extends unknown[], Output>(call: (...input: Input) => Output) {
    return (...input: Input): Output => {
      try {
        return call(...input);
      } catch (error) {
        if (isCorruption(error)) handle();
        throw error;
      }
    };
  }
  const prepare = watched(client.prepare.bind(client) as (source: string) => Sqlite.Statement);
  Object.assign(client, {
    prepare(source: string) {
      const statement = prepare(source);
      return Object.assign(statement, {
        run: watched(statement.run.bind(statement)),
        get: watched(statement.get.bind(statement)),
        all: watched(statement.all.bind(statement)),
      });
    },
  });
}
