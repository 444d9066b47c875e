import type { LearnedModel } from "./learned-schema";

const MOST_A_SIDE = 10;

export interface Weighed {
  feature: string;
  weight: number;
}

export interface Heaviest {
  /** Those that push the score up, and down. */
  up: Weighed[];
  down: Weighed[];
  /** How many the model has in all. */
  features: number;
}

export function heaviestFeatures({ weights }: Pick<LearnedModel, "weights">): Heaviest {
  const all = Object.entries(weights)
    .map(([feature, weight]) => ({ feature, weight }))
    .sort((a, b) => Math.abs(b.weight) - Math.abs(a.weight));
  return {
    up: all.filter(({ weight }) => weight > 0).slice(0, MOST_A_SIDE),
    down: all.filter(({ weight }) => weight < 0).slice(0, MOST_A_SIDE),
    features: all.length,
  };
}
