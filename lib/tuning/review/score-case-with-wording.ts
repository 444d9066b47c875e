import { RubricError } from "@/lib/base/errors";
import type { Question } from "@/lib/judges/question";
import { wordingOf } from "@/lib/scoring/request-keys";
import { findTuneCase, type RubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { scoreOrThrow } from "@/lib/scoring/run";
import type { ScoreOptions } from "@/lib/scoring/score-all";
import { readScoredSubjects, type VariantScore } from "@/lib/scoring/scored-subject";

/** Scores one case under a wording that need not be a variant. */
export async function scoreCaseWithWording(
  rubricContext: RubricContext,
  id: string,
  question: Question,
  options: ScoreOptions = {},
): Promise<VariantScore> {
  if (question.statement.trim() === "")
    throw new RubricError("input", "The statement is empty. Write one to score it.");
  const { state } = findTuneCase(rubricContext, id);
  const scoreRequest = {
    ...scoreRequestOf(rubricContext),
    wordings: [wordingOf({ id: "edited", ...question })],
    items: [{ id, state }],
  };
  await scoreOrThrow(scoreRequest, options);
  return readScoredSubjects(scoreRequest)[0]?.scores[0] as VariantScore;
}
