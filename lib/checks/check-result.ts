import type * as z from "zod";
import type { checkDetailsSchema, checkResultSchema, gateResultSchema } from "./check-line";

/** The repair is printed and not logged, since the version holds it. */
export type CheckResult = z.infer<typeof checkResultSchema> & { repair?: string };
export type CheckRecord = CheckResult & z.infer<typeof checkDetailsSchema>;
export type Verdict = CheckResult["verdict"];
export type GateStatus = z.infer<typeof gateResultSchema>["status"];

/** A file that a rubric's globs match, and that was passed over with no effect on the exit code. */
export interface SkippedFile extends Pick<CheckResult, "rubric" | "mode"> {
  path: string;
  reason: string;
}

export interface CheckReport {
  /** Names this check in the log. */
  run: string;
  results: CheckResult[];
  skipped: SkippedFile[];
  /** How many rubrics have a release. */
  live: number;
  warnings: string[];
}

/** A commit's message stands in no file, and is known by its first line. */
export function isAboutMessage({ kind }: Pick<CheckResult, "kind">): boolean {
  return kind === "message";
}

/** What a report prints in place of a path. */
export function wholeChangeName(result: Pick<CheckResult, "kind">): string {
  return isAboutMessage(result) ? "(message)" : "(this change)";
}

export type GateRow = NonNullable<CheckResult["gate"]> & { rubric: string; detail: string };

export function gateRowsOf(results: readonly CheckResult[]): GateRow[] {
  return results.flatMap(({ rubric, gate, headline }) => (gate ? { rubric, ...gate, detail: headline } : []));
}

/** A gate that cannot tell has not passed, so it rejects like one that failed. */
export function exitCodeOfCheck({ results }: Pick<CheckReport, "results">): number {
  const blocking = results.filter((result) => result.blocking);
  return blocking.some(({ verdict, gate }) => verdict === "fail" || gate) ? 1 : blocking.length > 0 ? 3 : 0;
}
