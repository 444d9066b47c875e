import { separationOf } from "@/lib/base/stats/separation";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import type { Learned } from "@/lib/rubrics/learned-schema";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { fittingCasesOf, inFolds } from "@/lib/scoring/folds";
import { fitModel, type Point } from "@/lib/scoring/learned/fit-model";
import { readPoints } from "@/lib/scoring/learned/learn";

/** The newest labels are this share of them all. */
const NEWEST_SHARE = 1 / 3;

export interface LearningGain {
  /** How many labels count as the newest. */
  labels: number;
  /** The AUC that they added, on cases that neither model was fitted to. */
  gain: number;
  /** With all of the labels. */
  auc: number;
}

/** What a learned model owes to its newest labels. Null while it could not be fitted without them. */
export async function learningGain(
  cases: readonly LabelledCase[],
  learned: Learned,
  rubric: Rubric,
): Promise<LearningGain | null> {
  const fitting = fittingCasesOf(cases, rubric.passWhen);
  const times = new Map(cases.map(({ row, opinions }) => [row.id, Date.parse(opinions[0]?.at ?? "")]));
  const labels = Math.round(fitting.length * NEWEST_SHARE);
  const newestFirst = fitting.map(({ id }) => id).sort((a, b) => (times.get(b) ?? 0) - (times.get(a) ?? 0));
  const newest = new Set(newestFirst.slice(0, labels));
  const { features, points } = await readPoints(fitting, learned, rubric);

  function aucOf(isUsed: (point: Point) => boolean): number | null {
    const scores = { good: [] as number[], bad: [] as number[] };
    for (const { fitted, held } of inFolds(points)) {
      const used = fitted.filter(isUsed);
      if (new Set(used.map(({ isTrue }) => isTrue)).size < 2) return null;
      const { score } = fitModel({ features, points: used });
      for (const point of held) scores[point.isTrue ? "good" : "bad"].push(score(point));
    }
    return separationOf(scores, true).auc;
  }

  const [now, before] = [aucOf(() => true), aucOf(({ id }) => !newest.has(id))];
  return now === null || before === null ? null : { labels, gain: now - before, auc: now };
}
