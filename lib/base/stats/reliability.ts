import { type Rate, rateOf } from "./bounds";
import { BIN_COUNT, binOf } from "./histogram";
import type { ClassScores } from "./separation";

/** Wide, so that a few dozen cases leave several in each. */
const BINS = 5;

/** Of the cases that score in this range, how many the statement is true of, going by their labels. */
export interface ReliabilityBin extends Rate {
  from: number;
  to: number;
  meanScore: number;
}

export interface Reliability {
  /** The mean squared distance of the scores from the truth. */
  brier: number | null;
  /** What a judge would get by giving every case the share that is true. */
  brierOfGuessing: number | null;
  /** Empty ones are left out. */
  bins: ReliabilityBin[];
}

export function reliabilityOf({ good, bad }: ClassScores, passWhen: boolean): Reliability {
  const cases = [
    ...good.map((score) => ({ score, truth: Number(passWhen) })),
    ...bad.map((score) => ({ score, truth: Number(!passWhen) })),
  ];
  if (cases.length === 0) return { brier: null, brierOfGuessing: null, bins: [] };
  const mean = (values: number[]) => values.reduce((sum, value) => sum + value, 0) / values.length;
  const share = mean(cases.map(({ truth }) => truth));
  const bins = Array.from({ length: BINS }, (_, bin): ReliabilityBin | [] => {
    const inside = cases.filter(({ score }) => Math.floor((binOf(score) * BINS) / BIN_COUNT) === bin);
    if (inside.length === 0) return [];
    return {
      from: bin / BINS,
      to: (bin + 1) / BINS,
      meanScore: mean(inside.map(({ score }) => score)),
      ...rateOf(inside.filter(({ truth }) => truth).length, inside.length),
    };
  }).flat();
  return {
    brier: mean(cases.map(({ score, truth }) => (score - truth) ** 2)),
    brierOfGuessing: share * (1 - share),
    bins,
  };
}
