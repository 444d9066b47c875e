import type { Range } from "./bounds";

/** The normal quantile of a two-sided 95% interval. */
const Z = 1.959963984540054;

/**
 * Newcombe's score interval on the Hanley-McNeil variance. It takes the variance at each candidate
 * value, so unlike DeLong's or a bootstrap it keeps a width when the classes are fully apart.
 */
export function aucInterval(auc: number, good: number, bad: number): Range {
  const others = (good + bad) / 2 - 1;
  const variance = (truth: number) =>
    (truth * (1 - truth) * (1 + others * ((1 - truth) / (2 - truth) + truth / (1 + truth)))) / (good * bad);

  function edgeTowards(end: number): number {
    let [inside, outside] = [auc, end];
    for (let step = 0; step < 50; step++) {
      const middle = (inside + outside) / 2;
      if ((auc - middle) ** 2 <= Z ** 2 * variance(middle)) inside = middle;
      else outside = middle;
    }
    return inside;
  }
  return [edgeTowards(0), edgeTowards(1)];
}
