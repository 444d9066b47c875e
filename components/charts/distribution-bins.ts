import { BIN_COUNT, histogram } from "@/lib/base/stats/histogram";
import type { ClassScores } from "@/lib/base/stats/separation";

/** A lone case beside a tall bar must stay visible, and big enough to click. */
const LEAST_HEIGHT = 0.07;

export interface Bin {
  bin: number;
  middle: number;
  counts: { good: number; bad: number; mutants: number };
  /** Heights, from 1 above the axis to -1 below it. */
  good: number;
  bad: number;
  mutants: number;
}

export interface DistributionBins {
  bins: Bin[];
  /** The counts at the top and the bottom of the chart. */
  above: number;
  below: number;
}

/** Each side has its own scale: history gives ten good cases for a bad one, and both shapes must show. */
export function distributionBins(scores: ClassScores, mutantScores: readonly number[]): DistributionBins {
  const [bad, mutants] = [histogram(scores.bad), histogram(mutantScores)];
  const tallies = histogram(scores.good).map((good, bin) => ({
    good,
    bad: bad[bin] ?? 0,
    mutants: mutants[bin] ?? 0,
  }));
  const above = Math.max(2, ...tallies.map(({ good }) => good));
  const below = Math.max(2, ...tallies.map((counts) => counts.bad + counts.mutants));
  const height = (count: number, scale: number) => count && Math.max(LEAST_HEIGHT, count / scale);
  const bins = tallies.map((counts, bin) => ({
    bin,
    middle: (bin + 0.5) / BIN_COUNT,
    counts,
    good: height(counts.good, above),
    bad: -height(counts.bad, below),
    mutants: -height(counts.mutants, below),
  }));
  return { bins, above, below };
}
