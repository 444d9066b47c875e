import type { LearnedModel } from "@/lib/rubrics/learned-schema";
import type { FittingCase } from "../folds";
import { easyWayRound } from "./feature-names";
import { featuresOf } from "./features";
import { pushesOf } from "./learned-scorer";

/** A share of what tells good cases from bad that is worth a warning. */
const LEANS_FROM = 0.25;

/** What an author could write their way round, where the model's verdicts rest on it. */
export async function leaningsOf(
  model: LearnedModel,
  cases: readonly FittingCase[],
): Promise<("title" | "length")[]> {
  const trues = cases.filter(({ isTrue }) => isTrue).length;
  // How far each sets the mean log-odds of the two sides apart.
  const apart = { title: 0, length: 0, all: 0 };
  for (const { state, isTrue } of cases) {
    for (const { feature, by } of pushesOf(model, await featuresOf(state))) {
      const [share, way] = [isTrue ? by / trues : -by / (cases.length - trues), easyWayRound(feature)];
      apart.all += share;
      if (way) apart[way] += share;
    }
  }
  return (["title", "length"] as const).filter((way) => apart[way] > LEANS_FROM * apart.all);
}
