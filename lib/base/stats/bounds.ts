import betaQuantile from "@stdlib/stats-base-dists-beta-quantile";
import binomialCdf from "@stdlib/stats-base-dists-binomial-cdf";
import { formatPercent } from "@/lib/base/text/format";

/** One minus the confidence of every claim that the workbench makes. */
export const RISK = 0.05;

/** One-sided Clopper-Pearson: the true rate is at most this. */
export function upperBound(count: number, of: number, risk = RISK): number {
  return count >= of ? 1 : betaQuantile(1 - risk, count + 1, of - count);
}

/** Two-sided Clopper-Pearson. */
export function interval(count: number, of: number, risk = RISK): Range {
  return [1 - upperBound(of - count, of, risk / 2), upperBound(count, of, risk / 2)];
}

export type Range = [number, number];

/** A count, with the range that its true rate lies in. */
export interface Rate {
  count: number;
  of: number;
  interval: Range;
}

export function rateOf(count: number, of: number): Rate {
  return { count, of, interval: interval(count, of) };
}

/** The most errors among `cases` that still promise a true rate under `cap`; null when even none would not. */
export function errorsAllowed(cases: number, cap: number): number | null {
  let low = -1;
  let high = cases;
  while (high - low > 1) {
    const middle = Math.floor((low + high) / 2);
    if (binomialCdf(middle, cases, cap) <= RISK) low = middle;
    else high = middle;
  }
  return low < 0 ? null : low;
}

/** The fewest cases that can promise a rate under `cap`. */
export function casesNeeded(cap: number): number {
  return Math.ceil(Math.log(RISK) / Math.log(1 - cap));
}

/** Exact McNemar test on the cases where two wordings disagree. */
export function mcnemar(fixed: number, broken: number): number {
  if (fixed + broken === 0) return 1;
  return Math.min(1, 2 * binomialCdf(Math.min(fixed, broken), fixed + broken, 0.5));
}

/** Holm's step-down adjustment, in the order given: the chance of any false finding stays under the level. */
export function holm(pValues: readonly number[]): number[] {
  const adjusted = [...pValues];
  let highest = 0;
  for (const [rank, [index, p]] of [...pValues.entries()].sort((a, b) => a[1] - b[1]).entries()) {
    highest = Math.max(highest, Math.min(1, p * (pValues.length - rank)));
    adjusted[index] = highest;
  }
  return adjusted;
}

/** The count first, then the range that its rate lies in, 95% sure. */
export function describeRate(count: number, of: number): string {
  if (of === 0) return "0 of 0";
  return `${count} of ${of} (${interval(count, of).map(formatPercent).join(" to ")})`;
}
