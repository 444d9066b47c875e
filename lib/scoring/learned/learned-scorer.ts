import { valueFor } from "@/lib/base/stats/figures";
import { sigmoid } from "@/lib/base/stats/logistic";
import type { LearnedModel } from "@/lib/rubrics/learned-schema";
import type { CodeScorer } from "../code-scorer";
import { fieldOf } from "./feature-names";
import { type Features, featuresOf } from "./features";

const LINES_MARKED = 8;
/** A smaller push moves a score by about a hundredth at most. */
const LEAST_MARKED = 0.05;

/** What one feature adds to a subject's log-odds. */
export interface Push {
  feature: string;
  by: number;
  /** Where a term first stands. */
  at?: { field: string; line: number };
}

export function pushesOf({ weights, rarity, shape }: LearnedModel, features: Features): Push[] {
  const pushes: Push[] = [];
  for (const terms of features.terms) {
    const held = [...terms].filter(([feature]) => Object.hasOwn(rarity, feature));
    const length = Math.sqrt(held.reduce((sum, [feature]) => sum + (rarity[feature] ?? 0) ** 2, 0));
    for (const [feature, line] of held)
      pushes.push({
        feature,
        by: ((weights[feature] ?? 0) * (rarity[feature] ?? 0)) / length,
        at: { field: fieldOf(feature), line },
      });
  }
  for (const [feature, value] of features.shape) {
    const usual = valueFor(shape, feature);
    if (usual) pushes.push({ feature, by: ((weights[feature] ?? 0) * (value - usual.mean)) / usual.scale });
  }
  return pushes;
}

export function strongestFirst(pushes: readonly Push[]): Push[] {
  return pushes.toSorted((a, b) => Math.abs(b.by) - Math.abs(a.by));
}

export function scoreOfLogit(logit: number): number {
  return Number(sigmoid(logit).toFixed(6));
}

export function learnedScorer(model: LearnedModel): CodeScorer {
  return {
    async score(state) {
      return scoreOfLogit(
        pushesOf(model, await featuresOf(state)).reduce((sum, { by }) => sum + by, model.bias),
      );
    },
    async matchesIn(state) {
      return strongestFirst(pushesOf(model, await featuresOf(state)))
        .flatMap(({ feature, by, at }) =>
          at && Math.abs(by) >= LEAST_MARKED
            ? { ...at, side: by > 0, criterion: feature.slice(at.field.length + 1), strength: Math.abs(by) }
            : [],
        )
        .slice(0, LINES_MARKED);
    },
  };
}
