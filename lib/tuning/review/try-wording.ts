import { RubricError } from "@/lib/base/errors";
import type { Question } from "@/lib/judges/question";
import { wordingOf } from "@/lib/scoring/request-keys";
import { type Bench, findTuneCase, workOf } from "@/lib/scoring/rubric-context";
import { finishWork, type RunOptions } from "@/lib/scoring/run";
import { readScoredSubjects, type VariantScore } from "@/lib/scoring/scored-subject";

/** Scores one case under a wording that need not be a variant. */
export async function tryWording(
  bench: Bench,
  id: string,
  question: Question,
  options: RunOptions = {},
): Promise<VariantScore> {
  if (question.statement.trim() === "")
    throw new RubricError("input", "The statement is empty. Write one to score it.");
  const { state } = findTuneCase(bench, id);
  const work = {
    ...workOf(bench),
    wordings: [wordingOf({ id: "edited", ...question })],
    items: [{ id, state }],
  };
  await finishWork(work, options);
  return readScoredSubjects(work)[0]?.scores[0] as VariantScore;
}
