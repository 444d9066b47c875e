import type { LabelledCase } from "@/lib/cases/labelled-cases";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { fitModel } from "@/lib/scoring/learned/fit-model";
import { readPoints } from "@/lib/scoring/learned/learn";

/**
 * The queue's own guess at each tune case, below 0 for one that looks bad. It is a learned model that makes do with
 * one label of each kind, since it takes its vocabulary from the unlabelled cases too. No figure rests on it.
 */
export async function guessMargins(
  cases: readonly LabelledCase[],
  rubric: Pick<Rubric, "role" | "variants">,
): Promise<Map<string, number>> {
  const tune = cases.filter(({ row }) => row.split === "tune");
  const labels = new Map(tune.map(({ row }) => [row.id, row.label]));
  if (!["pass", "fail"].every((label) => tune.some(({ row }) => row.label === label))) return new Map();
  const { features, points } = await readPoints(
    tune.map(({ row, group, state }) => ({
      id: row.id,
      group,
      state,
      isTrue: row.label === "pass",
      isPinned: row.pinned,
      isMutant: !!row.synthetic,
    })),
    rubric.variants.find(({ learned }) => learned)?.learned ?? {},
    rubric,
  );
  const { score } = fitModel({ features, points: points.filter(({ id }) => labels.get(id)) }, points);
  return new Map(points.map((point) => [point.id, score(point) - 0.5]));
}
