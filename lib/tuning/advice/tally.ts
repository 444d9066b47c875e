import { RISK, upperBound } from "@/lib/base/stats/bounds";
import { capOf } from "@/lib/base/stats/error-cap";
import { valueFor } from "@/lib/base/stats/figures";
import { fisherGreater } from "@/lib/base/stats/fisher";
import { passes } from "@/lib/base/stats/verdict";
import { formatCount } from "@/lib/base/text/format";
import type { Target } from "@/lib/rubrics/rubric-schema";
import type { ScoreRow } from "@/lib/scoring/score-table";
import type { Scorer } from "../figures/results";

export interface Count {
  count: number;
  of: number;
}

/** A variant's verdicts on some labelled cases. */
export interface Tally {
  /** Among the bad cases, and among the good. */
  caught: Count;
  blocked: Count;
  /** How many of the blocked ones are only presumed good. */
  presumed: number;
  /** The bad cases are mutants. */
  isOnMutants: boolean;
}

/** Over `countedRows`. */
export function tallyOf(
  rows: readonly ScoreRow[],
  { id, rule }: Scorer,
  scoreOf = (row: ScoreRow): number | undefined => valueFor(row.scores, id),
): Tally {
  const tally = {
    caught: { count: 0, of: 0 },
    blocked: { count: 0, of: 0 },
    presumed: 0,
    isOnMutants: false,
  };
  for (const row of rows) {
    const score = scoreOf(row);
    if (row.label === null || score === undefined) continue;
    const side = row.label === "pass" ? tally.blocked : tally.caught;
    side.of++;
    tally.isOnMutants ||= row.synthetic === true;
    if (passes(score, rule)) continue;
    side.count++;
    if (row.label === "pass" && row.source === "history") tally.presumed++;
  }
  return tally;
}

export const shareOf = ({ count, of }: Count): number => count / (of || 1);
export const countText = ({ count, of }: Count): string => `${formatCount(count)} of ${formatCount(of)}`;

const missedOf = ({ caught }: Tally): Count => ({ count: caught.of - caught.count, of: caught.of });

/** The error that the target caps, and the other one. */
export function errorsOf(tally: Tally, target: Target): { capped: Count; other: Count } {
  const [blocked, missed] = [tally.blocked, missedOf(tally)];
  return target.misses === undefined
    ? { capped: blocked, other: missed }
    : { capped: missed, other: blocked };
}

/** The capped error is above the target, 95% sure. Code that is only presumed good may deserve its rejection. */
export function breaksTarget(tally: Tally, target: Target): boolean {
  const { count, of } = errorsOf(tally, target).capped;
  const sure = target.misses === undefined ? count - tally.presumed : count;
  return 1 - upperBound(of - sure, of) > capOf(target);
}

/** It rejects bad cases more often than good ones, 95% sure; or, on too few cases to be sure, it makes no mistake. */
export function beatsChance({ caught, blocked }: Tally): boolean {
  if (caught.of === 0 || blocked.of === 0) return false;
  return (caught.count === caught.of && blocked.count === 0) || fisherGreater(caught, blocked) < RISK;
}

/** It follows the variant's name. */
export function describeTally({ caught, blocked, isOnMutants }: Tally): string {
  return `catches ${countText(caught)}${isOnMutants ? " mutants" : ""} and wrongly blocks ${countText(blocked)}`;
}
