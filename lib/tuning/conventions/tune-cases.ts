import type { Label } from "@/lib/base/files/label-schema";
import { restsOnMutants, valueFor } from "@/lib/base/stats/figures";
import type { RubricContext, ScoringVariant } from "@/lib/scoring/rubric-context";
import { readScoreTable } from "@/lib/scoring/score-table";
import { fitState } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";

export interface TuneCase {
  id: string;
  group: string;
  label: Label;
  pinned: boolean;
  place: string;
  /** As much of it as the judge reads. */
  state: State;
}

/** By case id. */
export type Scores = ReadonlyMap<string, number>;

export interface TuneSet {
  cases: TuneCase[];
  restsOnMutants: boolean;
}

/** The cases that may shape a wording: labelled, in the tune split, and mutants only until a real bad case exists. */
export function readTuneSet({ judge, cases }: RubricContext): TuneSet {
  const tune = cases.filter(({ row }) => row.split === "tune");
  const withMutants = restsOnMutants(tune.map(({ row }) => ({ ...row, scores: {} })));
  return {
    restsOnMutants: withMutants,
    cases: tune.flatMap(({ row: { id, label, pinned, place, synthetic }, state, group }) => {
      if (label === null || (synthetic && !withMutants)) return [];
      // A state that fits stays the same object, so its terms are found only once.
      const fitted = fitState(state, judge.settings.maxStateChars);
      return { id, group, label, pinned, place, state: fitted.cut ? fitted.state : state };
    }),
  };
}

/** What the cache holds of each wording, for the tune split alone. */
export function readTuneScores(
  rubricContext: RubricContext,
  wordings: readonly ScoringVariant[],
): { model: string | null; scores: Scores[] } {
  const cases = rubricContext.cases.filter(({ row }) => row.split === "tune");
  const { rows, model } = readScoreTable({ ...rubricContext, cases }, wordings);
  const scoresOf = ({ id }: ScoringVariant) =>
    new Map(
      rows.flatMap((row) => {
        const score = valueFor(row.scores, id);
        return score === undefined ? [] : [[row.id, score] as const];
      }),
    );
  return { model, scores: wordings.map(scoresOf) };
}
