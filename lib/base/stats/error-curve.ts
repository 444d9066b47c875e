import type { Mistakes } from "./figures";
import type { ClassScores } from "./separation";
import { countPassing, type PassRule } from "./verdict";

/** More than a chart has room to tell apart. */
const MOST_POINTS = 200;

export interface CurvePoint extends Mistakes {
  threshold: number;
}

function thinned(sorted: readonly number[]): readonly number[] {
  if (sorted.length <= MOST_POINTS) return sorted;
  const step = (sorted.length - 1) / (MOST_POINTS - 1);
  return Array.from({ length: MOST_POINTS }, (_, index) => sorted[Math.round(index * step)] as number);
}

/** Exact counts at each tenth, at the rule's own threshold, and at the scores, where the counts change. */
export function errorCurve(scores: ClassScores, { passWhen, threshold: own }: PassRule): CurvePoint[] {
  const ascending = (values: Iterable<number>) => [...values].sort((a, b) => a - b);
  const [good, bad] = [ascending(scores.good), ascending(scores.bad)];
  const tenths = Array.from({ length: 11 }, (_, tenth) => tenth / 10);
  const seen = thinned(ascending(new Set([...good, ...bad])));
  return ascending(new Set([...tenths, own, ...seen])).map((threshold) => ({
    threshold,
    falseRejections: good.length - countPassing(good, { passWhen, threshold }),
    misses: countPassing(bad, { passWhen, threshold }),
  }));
}

/** Shares of the good cases rejected and of the bad ones caught. */
export interface RocPoint {
  rejected: number;
  caught: number;
}

/** From rejecting nothing to rejecting everything. Empty unless both classes have a case. */
export function rocCurve(curve: readonly CurvePoint[], good: number, bad: number): RocPoint[] {
  if (good === 0 || bad === 0) return [];
  const points = curve.map(({ falseRejections, misses }) => ({
    rejected: falseRejections / good,
    caught: (bad - misses) / bad,
  }));
  return [{ rejected: 0, caught: 0 }, ...points, { rejected: 1, caught: 1 }]
    .sort((a, b) => a.rejected - b.rejected || a.caught - b.caught)
    .filter(
      (point, index, all) =>
        point.rejected !== all[index - 1]?.rejected || point.caught !== all[index - 1]?.caught,
    );
}
