import type { Mode } from "@/lib/rubrics/version-schema";
import type { Truncation } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import type { ChallengeResult } from "./challenge-result";

export const VERDICTS = ["pass", "fail", "advisory", "unchecked"] as const;
export type Verdict = (typeof VERDICTS)[number];
export type GateStatus = "pass" | "fail" | "unknown";

/** One gate's outcome, or one subject's verdict. */
export interface CheckResult {
  rubric: string;
  version: number;
  path: string | null;
  line: number | null;
  endLine: number | null;
  score: number | null;
  verdict: Verdict;
  /** The subject's first line, or what the gate found. */
  headline: string;
  /** Null for a gate. */
  threshold: number | null;
  mode: Mode;
  /** Whether this result stops the commit. */
  blocking: boolean;
  model: string | null;
  /** Present when another model answered than this one. */
  calibratedModel?: string;
  cut: Truncation | null;
  /** `index` is its place among the version's gates, which may have several of one kind. */
  gate?: { kind: string; index: number; status: GateStatus; output?: string };
  /** On a rejection, when the version has a challenge. */
  challenge?: ChallengeResult;
  /** The id that the subject has as a case. */
  case?: string;
  error?: string;
  repair?: string;
}

/** What the log keeps beyond what is printed. */
export interface CheckRecord extends CheckResult {
  state?: State;
  /** Absent when the score came from the cache. */
  latencyMs?: number;
  /** In US dollars: this question's share of its request, and its challenge's. */
  cost?: number;
}

export interface CheckReport {
  /** Names this check in the log. */
  run: string;
  results: CheckResult[];
  /** How many rubrics have a release. */
  live: number;
  warnings: string[];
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
