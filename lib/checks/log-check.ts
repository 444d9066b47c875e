import { randomBytes } from "node:crypto";
import { toRubricError } from "@/lib/base/errors";
import { stateLength } from "@/lib/subjects/state";
import { appendToLog, logLines, type RunStamp, stopsAnyone } from "./check-log";
import type { CheckRecord } from "./check-result";
import { changeIdOf, loggedFilesOf } from "./logged-change";
import type { Scope } from "./scope";

export interface LogOptions {
  /** What started it. Null for a look at past commits, which is not logged. */
  trigger: string | null;
  hook?: string;
  /** The pull request's number. */
  pr?: number;
  /** Is given the lines that were logged. */
  onLog?: (lines: string) => void;
}

function whatWasChecked({ kind, change }: Scope): Pick<RunStamp, "scope" | "base" | "commit" | "change"> {
  if (!change) return { scope: kind };
  return { scope: kind, base: change.base, commit: change.commit, change: changeIdOf(change.files) };
}

/** Context may be far longer than its subject, and one check must not push the others out of the log. */
const CONTEXT_CHARS_LOGGED = 2_000_000;

/** Rejections get the room first, since they are what people dispute. */
function withSomeContext(records: readonly CheckRecord[]): CheckRecord[] {
  let room = CONTEXT_CHARS_LOGGED;
  const byNeed = records.toSorted((a, b) => Number(a.verdict === "pass") - Number(b.verdict === "pass"));
  const kept = new Set(
    byNeed.filter(({ context = {} }) => {
      room -= stateLength(context);
      return room >= 0;
    }),
  );
  return records.map((record) => (kept.has(record) ? record : { ...record, context: undefined }));
}

/** Names the check, and logs its verdicts. A log that cannot be written stops no commit. */
export function logCheck(
  repo: string,
  scope: Scope,
  records: readonly CheckRecord[],
  { trigger, hook, pr, onLog }: LogOptions,
): { run: string; warnings: string[] } {
  const run = randomBytes(6).toString("hex");
  if (!trigger || records.length === 0) return { run, warnings: [] };
  try {
    const stamp = { at: new Date().toISOString(), run, trigger, hook, ...whatWasChecked(scope), pr };
    const lines = logLines(
      stamp,
      withSomeContext(records).map((record) => ({
        ...record,
        stopped: stopsAnyone(trigger, record),
        files: record.gate && scope.change ? loggedFilesOf(scope.change.files, record.path) : undefined,
      })),
    );
    onLog?.(lines);
    appendToLog(repo, lines);
    return { run, warnings: [] };
  } catch (error) {
    return { run, warnings: [`The verdicts could not be logged: ${toRubricError(error).message}`] };
  }
}
