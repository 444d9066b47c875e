import { rmSync, statSync } from "node:fs";
import { RubricError } from "@/lib/base/errors";
import { sha256 } from "@/lib/base/files/hash";
import { localFile, writeAtomically } from "@/lib/base/files/write";
import { groupBy } from "@/lib/base/group-by";
import { formatMegabytes, plural } from "@/lib/base/text/format";
import { LOG_BYTES } from "@/lib/checks/check-log";
import { ADDED_LOGS_FOLDER, addedLogFiles, parseLog, readLog, readLogFile } from "./read-log";

export interface AddedLog {
  added: number;
  unchanged: number;
  unreadable: number;
  /** How many of the added ones each rubric has. */
  rubrics: Record<string, number>;
  /** Where they are kept, if there were any. Deleting that file takes them back. */
  keptIn?: string;
}

function countByRubric(verdicts: readonly { rubric: string }[]): Record<string, number> {
  return Object.fromEntries(
    [...groupBy(verdicts, ({ rubric }) => rubric)].map(([rubric, own]) => [rubric, own.length]),
  );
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
  let keptIn: string | undefined;
  if (fresh[0]) {
    const lines = fresh
      .map(({ id: _id, subject: _subject, check: _check, ...line }) => `${JSON.stringify(line)}\n`)
      .join("");
    const file = `${fresh[0].at.replace(/\D/g, "")}-${sha256(lines).slice(0, 8)}.jsonl`;
    const kept = localFile(repo, `${ADDED_LOGS_FOLDER}/${file}`);
    writeAtomically(kept.path, lines);
    keptIn = kept.name;
  }
  let room = 2 * LOG_BYTES;
  for (const { path } of addedLogFiles(repo).reverse()) {
    room -= statSync(path).size;
    if (room < 0) rmSync(path);
  }
  return {
    added: fresh.length,
    unchanged: verdicts.length - fresh.length,
    unreadable,
    rubrics: countByRubric(fresh),
    keptIn,
  };
}

export interface KeptLog {
  keptIn: string;
  /** When its first verdict was given. */
  at?: string;
  rubrics: Record<string, number>;
}

export function listAddedLogs(repo: string): KeptLog[] {
  return addedLogFiles(repo)
    .toReversed()
    .map((file) => {
      const { verdicts } = readLogFile(file);
      return { keptIn: file.name, at: verdicts[0]?.at, rubrics: countByRubric(verdicts) };
    });
}

export function removeAddedLog(repo: string, keptIn: string): void {
  const file = addedLogFiles(repo).find(({ name }) => name === keptIn);
  if (!file)
    throw new RubricError("not-found", `${keptIn} is not a log that was added. It may be gone already.`);
  rmSync(file.path);
}
