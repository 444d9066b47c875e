import { rmSync } from "node:fs";
import { crc32 } from "node:zlib";
import type Sqlite from "better-sqlite3";
import { systemCodeOf } from "@/lib/base/errors";
import { openSqlite } from "@/lib/base/files/sqlite";
import { localFile } from "@/lib/base/files/write";
import type { EncoderCache } from "@/lib/judges/judge";

const FILE = "matcher.db";
const MOST_BYTES = 512_000_000;
const BATCH_BYTES = 2_000_000;

const checksumOf = (key: string, value: Uint8Array) => crc32(value, crc32(key));

function prepare(client: Sqlite.Database) {
  // Nothing here is worth waiting for, on another process or on the disk. Checksums catch a torn write.
  client.exec(`PRAGMA busy_timeout = 250; PRAGMA synchronous = OFF;
    CREATE TABLE IF NOT EXISTS work (key TEXT PRIMARY KEY, checksum INTEGER NOT NULL, value BLOB NOT NULL)`);
  return {
    has: client.prepare<[string]>("SELECT 1 FROM work WHERE key = ?"),
    read: client.prepare<[string], { checksum: number; value: Buffer }>(
      "SELECT checksum, value FROM work WHERE key = ?",
    ),
    write: client.prepare("INSERT OR REPLACE INTO work VALUES (?, ?, ?)"),
    bytesUsed: client
      .prepare<[], number>(
        "SELECT (page_count - freelist_count) * page_size FROM pragma_page_count, pragma_freelist_count, pragma_page_size",
      )
      .pluck(),
    dropOldest: client.prepare(
      "DELETE FROM work WHERE rowid IN (SELECT rowid FROM work ORDER BY rowid LIMIT 64)",
    ),
  };
}

/** It only saves time, so after any fault it acts as empty, and a damaged file is deleted. Opened on first use. */
export function openEncoderCache(repo: string, mostBytes = MOST_BYTES): EncoderCache & { close(): void } {
  let client: Sqlite.Database | undefined;
  let statements: ReturnType<typeof prepare> | undefined;
  let isClosed = false;
  const unwritten = new Map<string, Uint8Array>();
  let unwrittenBytes = 0;

  function shut(): void {
    isClosed = true;
    client?.close();
  }

  function ifPossible<T>(work: (prepared: ReturnType<typeof prepare>) => T): T | undefined {
    if (isClosed) return undefined;
    try {
      client ??= openSqlite(localFile(repo, FILE).path);
      statements ??= prepare(client);
      return work(statements);
    } catch (error) {
      shut();
      if (client && /^SQLITE_(NOTADB|CORRUPT|ERROR)/.test(systemCodeOf(error) ?? "")) discard(client.name);
      return undefined;
    }
  }

  function flush(): void {
    ifPossible(({ write, bytesUsed, dropOldest }) =>
      client
        ?.transaction(() => {
          for (const [key, value] of unwritten) write.run(key, checksumOf(key, value), value);
          while ((bytesUsed.get() ?? 0) > mostBytes) if (dropOldest.run().changes === 0) break;
        })
        .immediate(),
    );
    unwritten.clear();
    unwrittenBytes = 0;
  }

  return {
    has: (key) => ifPossible(({ has }) => has.get(key)) !== undefined,
    read: (key) =>
      ifPossible(({ read }) => {
        const row = read.get(key);
        return row && row.checksum === checksumOf(key, row.value) ? row.value : undefined;
      }),
    write(key, value) {
      unwritten.set(key, value);
      unwrittenBytes += value.length;
      if (unwrittenBytes >= BATCH_BYTES) flush();
    },
    close() {
      if (unwritten.size > 0) flush();
      shut();
    },
  };
}

function discard(path: string): void {
  try {
    rmSync(path);
  } catch {
    // On a read-only disk it stays, and is passed over again next time.
  }
}
