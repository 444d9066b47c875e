import { rmSync, statSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { sha256 } from "@/lib/base/files/hash";
import { localFile, writeAtomically } from "@/lib/base/files/write";
import { formatMegabytes, plural } from "@/lib/base/text/format";
import { LOG_BYTES } from "@/lib/checks/check-log";
import { ADDED_LOGS_FOLDER, addedLogFiles, parseLog, readLog } from "./read-log";

export interface AddedLog {
  added: number;
  unchanged: number;
  unreadable: number;
}

/** Keeps a log that the Action uploaded. Past twice the size of a log, the oldest such files go. */
export function addLog(repo: string, name: string, text: string): AddedLog {
  if (text.startsWith("PK"))
    throw new RubricError("input", `${name} is a zip archive. Unpack it, and add the .jsonl file inside.`);
  if (Buffer.byteLength(text) > LOG_BYTES)
    throw new RubricError(
      "input",
      `${name} is larger than ${formatMegabytes(LOG_BYTES)}. Split it by lines.`,
    );
  const { verdicts, unreadable } = parseLog(text.replace(/^\uFEFF/, ""));
  if (verdicts.length === 0 && unreadable > 0) {
    throw new RubricError(
      "input",
      `${name} is no check log: ${plural(unreadable, "line")} and no verdict. Add the file that the Action uploads.`,
    );
  }
  const known = new Set(readLog(repo).verdicts.map(({ id }) => id));
  const fresh = verdicts.filter(({ id }) => !known.has(id));
  if (fresh[0]) {
    const lines = fresh
      .map(({ id: _id, subject: _subject, check: _check, ...line }) => `${JSON.stringify(line)}\n`)
      .join("");
    const file = `${fresh[0].at.replace(/\D/g, "")}-${sha256(lines).slice(0, 8)}.jsonl`;
    writeAtomically(localFile(repo, `${ADDED_LOGS_FOLDER}/${file}`).path, lines);
  }
  let room = 2 * LOG_BYTES;
  for (const { path } of addedLogFiles(repo).reverse()) {
    room -= statSync(path).size;
    if (room < 0) rmSync(path);
  }
  return { added: fresh.length, unchanged: verdicts.length - fresh.length, unreadable };
}
