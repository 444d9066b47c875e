import { RubricError } from "@/lib/base/errors";

/**
 * - `subject`: this pair got no score; others may have.
 * - `setup`: nothing can be scored until the judge is set up anew.
 * - `no-judge`: the judge that a published question names is not among the judges.
 * - `outage`: the judge is down, out of reach or limiting requests.
 * - `other-model`: the wording's threshold rests on a model that the judge no longer has.
 * - `late`, `cancelled`: the time ran out, or the caller gave up, first.
 */
export type ScoreErrorKind =
  "subject" | "setup" | "no-judge" | "outage" | "other-model" | "late" | "cancelled";

export interface ScoreError {
  kind: ScoreErrorKind;
  message: string;
  /** The model that the judge has, where it got far enough to say. */
  model?: string;
  /** When the time ran out on a judge that was answering: a budget that would do, at its pace. */
  secondsNeeded?: number;
}

export interface Score {
  /** The mean of the repeats. */
  score: number;
  repeats: number[];
  model: string;
  /** Absent when the score came from the store, as is the cost. */
  latencyMs?: number;
  /** In US dollars: this wording's share of its request. Absent too when the judge has no price set. */
  cost?: number;
  error?: undefined;
}

export type ScoreResult = Score | { error: ScoreError };

/** For a caller that cannot go on without the score. */
export function asRubricError({ kind, message }: ScoreError): RubricError {
  return new RubricError(kind === "setup" || kind === "no-judge" ? "input" : "unfinished", message);
}

export const NO_CONTEXT = "Its context cannot be read, since git does not have the code that it came from.";
