import type { Label } from "@/lib/base/files/label-schema";
import { meanOf } from "@/lib/base/stats/mean";
import { mistakeOf } from "@/lib/base/stats/verdict";
import type { Calibrated } from "@/lib/rubrics/calibrated-question";
import type { CaseToVerify } from "./evidence-cases";
import { type Movement, movementOf, noiseOf } from "./repeat-noise";
import { type RescoreOptions, rescore } from "./rescore";

export interface VerifiedCase {
  id: string;
  set: string;
  place: string;
  headline: string;
  label: Label | null;
  before: number | null;
  /** The mean of its fresh scores. */
  now: number | null;
  error?: string;
}

/** What verifying found of one question: a version's own, or its challenge. */
export interface DriftReport {
  cases: number;
  rescored: number;
  calibratedModel: string | null;
  /** Those that answered. */
  models: string[];
  modelChanged: boolean;
  /** Null when no case had to be asked again. */
  noise: number | null;
  flipped: VerifiedCase[];
  /** Their verdict changed within the noise. */
  unsteady: VerifiedCase[];
  pinnedFailures: VerifiedCase[];
  unscored: VerifiedCase[];
}

export const NO_DRIFT: DriftReport = {
  cases: 0,
  rescored: 0,
  calibratedModel: null,
  models: [],
  modelChanged: false,
  noise: null,
  flipped: [],
  unsteady: [],
  pinnedFailures: [],
  unscored: [],
};

export function hasDrifted({ modelChanged, flipped, pinnedFailures }: DriftReport): boolean {
  return modelChanged || flipped.length > 0 || pinnedFailures.length > 0;
}

function listed({ row, before, scores = [], error }: CaseToVerify & { scores?: number[] }): VerifiedCase {
  const { id, set, place, headline, label } = row;
  return { id, set, place, headline, label, before, now: scores.length > 0 ? meanOf(scores) : null, error };
}

/** From the published scores alone. */
export function storedDrift(question: Calibrated, cases: readonly CaseToVerify[]): DriftReport {
  return {
    ...NO_DRIFT,
    cases: cases.length,
    calibratedModel: question.model,
    pinnedFailures: cases
      .filter(({ row, before }) => row.pinned && mistakeOf(row.label, before, question))
      .map(listed),
  };
}

/** From the judge's answers now. A case that comes with an error is not asked. */
export async function freshDrift(
  repo: string,
  question: Calibrated,
  cases: readonly CaseToVerify[],
  options: RescoreOptions,
): Promise<DriftReport> {
  const askable = cases.filter(({ error }) => !error);
  const fresh = await rescore(repo, question, askable, options);
  const answered = fresh.cases.filter(({ error }) => !error);
  const noise = noiseOf(answered.map(({ scores }) => scores));
  const moved = (how: Movement) =>
    answered
      .filter(({ before, scores }) => before !== null && movementOf(before, scores, noise, question) === how)
      .map(listed);
  return {
    cases: cases.length,
    rescored: answered.length,
    calibratedModel: question.model,
    models: fresh.models,
    modelChanged: fresh.models.some((model) => model !== question.model),
    noise: answered.some(({ scores }) => scores.length > 1) ? noise : null,
    flipped: moved("flipped"),
    unsteady: moved("unsteady"),
    pinnedFailures: answered
      .filter(({ row, scores }) => row.pinned && mistakeOf(row.label, meanOf(scores), question))
      .map(listed),
    unscored: [...fresh.cases, ...cases].filter(({ error }) => error).map(listed),
  };
}
