import { appendFileSync, closeSync, fstatSync, openSync, readSync, renameSync } from "node:fs";
import type * as z from "zod";
import { localFile } from "@/lib/base/files/write";
import type { runStampSchema } from "./check-line";
import type { CheckRecord } from "./check-result";

export const LOG_FILE = "checks.jsonl";
export const OLDER_LOG_FILE = "checks.1.jsonl";
/** Past this the log becomes the older log, which it replaces. */
export const LOG_BYTES = 20_000_000;

export type RunStamp = z.infer<typeof runStampSchema>;

export function logLines(stamp: RunStamp, records: readonly CheckRecord[]): string {
  return records
    .map(({ repair: _repair, ...record }) => `${JSON.stringify({ ...stamp, ...record })}\n`)
    .join("");
}

/** One write, so that checks at the same moment do not mix. A line that a kill tore is closed first. */
export function appendToLog(repo: string, lines: string): void {
  const { path } = localFile(repo, LOG_FILE);
  const file = openSync(path, "a+");
  let size: number;
  try {
    size = fstatSync(file).size;
    const last = Buffer.from("\n");
    if (size > 0) readSync(file, last, 0, 1, size - 1);
    appendFileSync(file, last.toString() === "\n" ? lines : `\n${lines}`);
  } finally {
    closeSync(file);
  }
  if (size + Buffer.byteLength(lines) > LOG_BYTES) renameSync(path, localFile(repo, OLDER_LOG_FILE).path);
}

/** `risk` only answers, and an agent is sent back only for a failure. */
export function stopsAnyone(
  trigger: string,
  { blocking, verdict }: Pick<CheckRecord, "blocking" | "verdict">,
): boolean {
  return blocking && trigger !== "risk" && (trigger !== "agent" || verdict === "fail");
}
