import { type Rate, rateOf } from "@/lib/base/stats/bounds";
import { type ScoredRow, valueFor } from "@/lib/base/stats/figures";
import { type Worth, worthAtRate, worthFromObserved } from "@/lib/base/stats/rejection-worth";
import { passes } from "@/lib/base/stats/verdict";
import type { Results, Scorer } from "./results";

const EXAMPLE_RATES = [0.5, 0.1, 0.02];

export interface GivenRates {
  /** The share of real subjects that are bad. */
  badRate?: number;
  /** The share of real subjects that the wording rejects. */
  observedRate?: number;
}

export interface RejectionWorth {
  /** The labelled cases are never the source: people choose what to label, so their mix is not the repository's. */
  from: "given" | "observed" | "unlabelled" | null;
  observedRate: number | null;
  /** Rejections among the real cases that have a score and no label. */
  unlabelled: Rate;
  /** Null with no source, or when the wording does no better than chance. */
  estimate: Worth | null;
  examples: Worth[];
}

/** Null until a good and a bad case are scored. */
export function rejectionWorthOf(
  rows: readonly ScoredRow[],
  { id, rule }: Scorer,
  results: Results,
  { badRate, observedRate }: GivenRates,
): RejectionWorth | null {
  if (results.auc === null) return null;
  const scores = rows.flatMap((row) =>
    row.label === null && !row.synthetic ? (valueFor(row.scores, id) ?? []) : [],
  );
  const unlabelled = rateOf(scores.filter((score) => !passes(score, rule)).length, scores.length);
  const common = {
    unlabelled,
    observedRate: null,
    examples: EXAMPLE_RATES.map((rate) => worthAtRate(results, rate)),
  };
  if (badRate !== undefined) return { ...common, from: "given", estimate: worthAtRate(results, badRate) };
  if (observedRate !== undefined)
    return { ...common, from: "observed", observedRate, estimate: worthFromObserved(results, observedRate) };
  if (unlabelled.of === 0) return { ...common, from: null, estimate: null };
  return {
    ...common,
    from: "unlabelled",
    observedRate: unlabelled.count / unlabelled.of,
    estimate: worthFromObserved(results, unlabelled),
  };
}
