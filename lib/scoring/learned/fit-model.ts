import { type Example, fitLogistic } from "@/lib/base/stats/logistic";
import { meanOf } from "@/lib/base/stats/mean";
import type { LearnedModel } from "@/lib/rubrics/learned-schema";
import type { FittingCase } from "../folds";
import type { Features } from "./features";
import { scoreOfLogit } from "./learned-scorer";

/** As scikit-learn's C: how far the labels outweigh the pull of every weight towards 0. */
const COST = 4;
/** A pin says that this verdict must come out right. */
const PINNED_COST = 5;
/** A word that only one file or PR uses is no habit of the team. */
const LEAST_GROUPS = 2;
const MOST_TERMS = 2000;
/** A measure is in every case, so at full size it would outweigh the terms. */
const SHAPE_DAMPING = 4;

const rounded = (value: number): number => Number(value.toFixed(4));

/** A case whose features are numbered, which is done once for all the folds. */
export interface Point extends FittingCase {
  /** In the same parts as `Features` has them. */
  terms: number[][];
  shape: Map<number, number>;
}

export interface Points {
  /** By number. */
  features: string[];
  /** In the order of their groups. */
  points: Point[];
}

export function pointsOf(
  cases: readonly (FittingCase & { features: Features })[],
  isRead: (feature: string) => boolean,
): Points {
  const features: string[] = [];
  const numbers = new Map<string, number>();
  function numberOf(feature: string): number {
    let number = numbers.get(feature);
    if (number === undefined) {
      number = isRead(feature) ? features.push(feature) - 1 : -1;
      numbers.set(feature, number);
    }
    return number;
  }
  const points = cases
    .toSorted((a, b) => ((a.group === b.group ? a.id < b.id : a.group < b.group) ? -1 : 1))
    .map(({ features: { terms, shape }, ...each }) => ({
      ...each,
      terms: terms.map((own) => [...own.keys()].map(numberOf).filter((number) => number >= 0)),
      shape: new Map(
        [...shape].map(([feature, value]) => [numberOf(feature), value] as const).filter(([at]) => at >= 0),
      ),
    }));
  return { features, points };
}

/** By feature. It is 0 for one that is no term of the model. */
function rarityOf(points: readonly Point[], width: number): number[] {
  const seen = Array.from({ length: width }, (_, term) => ({ term, cases: 0, groups: 0, group: "" }));
  for (const { terms, group } of points) {
    for (const own of terms) {
      for (const term of own) {
        const tally = seen[term] as (typeof seen)[number];
        if (tally.cases++ === 0 || tally.group !== group) tally.groups++;
        tally.group = group;
      }
    }
  }
  const rarity = seen.map(() => 0);
  const common = seen.filter(({ groups }) => groups >= LEAST_GROUPS).sort((a, b) => b.groups - a.groups);
  for (const { term, cases } of common.slice(0, MOST_TERMS))
    rarity[term] = rounded(1 + Math.log((1 + points.length) / (1 + cases)));
  return rarity;
}

function scalesOf(points: readonly Point[]): Map<number, { mean: number; scale: number }> {
  const measures = [...new Set(points.flatMap(({ shape }) => [...shape.keys()]))];
  return new Map(
    measures.flatMap((measure) => {
      const values = points.flatMap(({ shape }) => shape.get(measure) ?? []);
      const mean = meanOf(values);
      const scale = rounded(SHAPE_DAMPING * Math.sqrt(meanOf(values.map((value) => (value - mean) ** 2))));
      return scale > 0 ? [[measure, { mean: rounded(mean), scale }] as const] : [];
    }),
  );
}

export interface Fit {
  score(point: Point): number;
  /** As a version holds it. */
  model(): Pick<LearnedModel, "cases" | "bias" | "weights" | "rarity" | "shape">;
}

/** The vocabulary and the scales come from `known`, whose labels are not read. Good and bad cases weigh the same in all. */
export function fitModel({ features, points }: Points, known: readonly Point[] = points): Fit {
  const bias = features.length;
  const rarity = rarityOf(known, features.length);
  const scales = scalesOf(known);

  function entriesOf({ terms, shape }: Point): Pick<Example, "columns" | "values"> {
    const [columns, values] = [[bias], [1]];
    for (const own of terms) {
      const length = Math.sqrt(own.reduce((sum, term) => sum + (rarity[term] as number) ** 2, 0));
      for (const term of own) if (rarity[term] && columns.push(term)) values.push(rarity[term] / length);
    }
    for (const [measure, value] of shape) {
      const usual = scales.get(measure);
      if (usual && columns.push(measure)) values.push((value - usual.mean) / usual.scale);
    }
    return { columns, values };
  }

  const trues = points.filter(({ isTrue }) => isTrue).length;
  const examples = points.map((point): Example => {
    const { isTrue, isPinned } = point;
    const balance = points.length / (2 * (isTrue ? trues : points.length - trues));
    const { columns, values } = entriesOf(point);
    return { columns, values, isTrue, cost: COST * balance * (isPinned ? PINNED_COST : 1) };
  });
  const weights = fitLogistic(examples, bias + 1);
  const weightOf = (column: number): number => weights[column] as number;

  return {
    score(point) {
      const { columns, values } = entriesOf(point);
      return scoreOfLogit(
        columns.reduce((sum, column, at) => sum + weightOf(column) * (values[at] as number), 0),
      );
    },
    model() {
      const used = [...features.keys()]
        .filter((column) => rarity[column] || scales.has(column))
        .sort((a, b) => Math.abs(weightOf(b)) - Math.abs(weightOf(a)));
      const byName = <Value>(columns: number[], read: (column: number) => Value): Record<string, Value> =>
        Object.fromEntries(columns.map((column) => [features[column], read(column)]));
      return {
        cases: points.length,
        bias: rounded(weightOf(bias)),
        // Adding 0 turns -0, which JSON cannot hold, into 0.
        weights: byName(used, (column) => rounded(weightOf(column)) + 0),
        rarity: byName(
          used.filter((column) => rarity[column]),
          (column) => rarity[column] as number,
        ),
        shape: Object.fromEntries([...scales].map(([column, usual]) => [features[column], usual])),
      };
    },
  };
}
