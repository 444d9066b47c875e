import { passes } from "@/lib/base/stats/verdict";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { selectVariants } from "@/lib/rubrics/drafts";
import type { Readable } from "@/lib/scoring/request-keys";
import { type RubricContext, scoreRequestOf, variantsOf } from "@/lib/scoring/rubric-context";
import { scoreOrThrow } from "@/lib/scoring/run";
import type { ScoreOptions } from "@/lib/scoring/score-all";
import { readScoredSubjects, type ScoredSubject, type VariantScore } from "@/lib/scoring/scored-subject";
import { withComputedScores } from "@/lib/scoring/with-computed-scores";
import type { State } from "@/lib/subjects/state";
import { workingThreshold } from "./calibrate";
import { heldOutAmong, recordSighting } from "./holdout-sightings";
import { readTuning } from "./read-tuning";

export interface TriedScore extends VariantScore {
  threshold: number;
  verdict: "pass" | "fail" | "unchecked";
}

export type TriedSubject = Omit<ScoredSubject, "scores"> & { scores: TriedScore[] };

/** Scores states that need not be cases, with draft variants at their working thresholds. */
export async function scoreStates(
  rubricContext: RubricContext,
  subjects: readonly Readable[],
  options: ScoreOptions & { variants?: string[]; threshold?: number } = {},
): Promise<TriedSubject[]> {
  const scoreRequest = {
    ...scoreRequestOf(rubricContext, options),
    items: subjects.map(({ state, context }, index) => ({ id: String(index), state, context })),
  };
  await scoreOrThrow(scoreRequest, options);

  const tuning = readTuning(rubricContext);
  const { passWhen } = rubricContext.draft.rubric;
  const thresholds = selectVariants(rubricContext.draft, options.variants).map(
    (variant) => workingThreshold(variant, tuning, options.threshold).threshold,
  );
  const variants = variantsOf(rubricContext, options.variants);
  const scored: ScoredSubject[] = [];
  for (const [index, judged] of readScoredSubjects(scoreRequest).entries())
    scored.push(await withComputedScores(judged, variants, subjects[index] as Readable));
  return scored.map((subject) => ({
    ...subject,
    scores: subject.scores.map((each, index): TriedScore => {
      const threshold = thresholds[index] ?? 0.5;
      if (each.score === null) return { ...each, threshold, verdict: "unchecked" };
      return { ...each, threshold, verdict: passes(each.score, { passWhen, threshold }) ? "pass" : "fail" };
    }),
  }));
}

/** For whoever is about to show what was tried. Cases that were saved meanwhile have left the holdout. */
export function recordTried(
  { repo, draft }: RubricContext,
  states: readonly State[],
  tried: readonly TriedSubject[],
): string[] {
  const scored = tried.flatMap(({ scores }) => scores.filter(({ score }) => score !== null));
  const wordings = [...new Set(scored.map(({ variant }) => variant))];
  const seen = heldOutAmong(readLabelledCases(repo, draft.sets), states);
  return recordSighting(repo, draft.name, seen, { through: "try", wordings });
}
