import { randomBytes } from "node:crypto";
import { toRubricError } from "@/lib/base/errors";
import { appendToLog, logLines } from "./check-log";
import type { CheckRecord } from "./check-result";
import type { Scope } from "./scope";

export interface LogOptions {
  /** What started it. Null for a preview, which is not logged. */
  trigger: string | null;
  /** The pull request's number. */
  pr?: number;
  /** Is given the lines that were logged. */
  onLog?: (lines: string) => void;
}

/** Names the check, and logs its verdicts. A log that cannot be written stops no commit. */
export function logCheck(
  repo: string,
  scope: Scope,
  records: readonly CheckRecord[],
  { trigger, pr, onLog }: LogOptions,
): { run: string; warnings: string[] } {
  const run = randomBytes(6).toString("hex");
  if (!trigger || records.length === 0) return { run, warnings: [] };
  try {
    const at = new Date().toISOString();
    const lines = logLines({ at, run, trigger, scope: scope.kind, base: scope.change?.base, pr }, records);
    onLog?.(lines);
    appendToLog(repo, lines);
    return { run, warnings: [] };
  } catch (error) {
    return { run, warnings: [`The verdicts could not be logged: ${toRubricError(error).message}`] };
  }
}
