import { RubricError } from "@/lib/base/errors";
import { withContexts } from "@/lib/cases/gather-context";
import type { Question } from "@/lib/judges/question";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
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
  const { repo, draft } = rubricContext;
  const found = [findTuneCase(rubricContext, id)];
  const cases = await withContexts(repo, selectionOfDraft(draft.rubric), found, question.context ?? []);
  const scoreRequest = {
    ...scoreRequestOf({ ...rubricContext, cases }),
    wordings: [wordingOf({ id: "edited", ...question })],
  };
  await scoreOrThrow(scoreRequest, options);
  return readScoredSubjects(scoreRequest)[0]?.scores[0] as VariantScore;
}
