import { formatPercent, plural } from "@/lib/base/text/format";
import { casesNeeded, errorsAllowed } from "./bounds";
import { capOf, type ErrorCap } from "./error-cap";
import { type ClassScores, oriented } from "./separation";

export interface Suggestion {
  threshold: number;
  /** Whether the threshold meets the target at 95% confidence, on cases that did not shape the wording. */
  promised: boolean;
  /** How many more cases of the target's class a promise needs. */
  labelsNeeded: number;
  /** It rests on a learned variant's out-of-fold scores, which promise nothing. */
  isOutOfFold?: true;
  /** It rests on cases that were chosen by their scores, which promise nothing either. */
  isOnChosenCases?: true;
}

/** The middle of a gap, with as few decimals as keep it inside. */
function middleOf(low: number, high: number): number {
  const middle = (low + high) / 2;
  for (let decimals = 3; decimals <= 12; decimals++) {
    const rounded = Number(middle.toFixed(decimals));
    if (rounded > low && rounded < high) return rounded;
  }
  return high;
}

/** Catches all the bad cases that it can while rejecting at most `allowed` good ones. */
function cappingRejections({ good, bad }: ClassScores, allowed: number): number {
  const ceiling = good[allowed] ?? Infinity;
  const caught = bad.findLast((score) => score < ceiling);
  if (caught === undefined) return good[0] ?? ceiling;
  return middleOf(caught, good.find((score) => score > caught) ?? ceiling);
}

/** Passes all the good cases that it can while missing at most `allowed` bad ones. */
function cappingMisses({ good, bad }: ClassScores, allowed: number, top: number): number {
  const floor = bad.at(-1 - allowed) ?? -Infinity;
  const passed = good.find((score) => score > floor) ?? top;
  return middleOf(bad.findLast((score) => score < passed) ?? floor, passed);
}

/**
 * Neyman-Pearson order statistics: the target's error is capped, and the other is made as small as
 * that allows. With too few cases for a promise, it allows the target's share of the cases seen.
 */
export function suggestThreshold(
  scores: ClassScores,
  passWhen: boolean,
  target: ErrorCap,
): Suggestion | null {
  if (scores.good.length === 0 || scores.bad.length === 0) return null;
  const turned = oriented(scores, passWhen);
  const cap = capOf(target);
  const cases = target.misses === undefined ? scores.good.length : scores.bad.length;
  const promise = errorsAllowed(cases, cap);
  const allowed = promise ?? Math.floor(cases * cap);
  const cut =
    target.misses === undefined
      ? cappingRejections(turned, allowed)
      : cappingMisses(turned, allowed, passWhen ? 1 : 0);

  // Bad cases with a perfect score pass at every threshold.
  const met = target.misses === undefined || turned.bad.filter((score) => score >= cut).length <= allowed;
  return {
    threshold: Math.abs(cut),
    promised: promise !== null && met,
    labelsNeeded: Math.max(0, casesNeeded(cap) - cases),
  };
}

export function describeSuggestion(
  { promised, labelsNeeded, isOutOfFold, isOnChosenCases }: Suggestion,
  target: ErrorCap,
): string {
  if (isOutOfFold) return "For a learned model, only the holdout can promise anything.";
  if (isOnChosenCases)
    return "Cases that were chosen by score placed the threshold, so only the holdout can promise anything.";
  const [verb, kind] = target.misses === undefined ? ["rejects", "good"] : ["misses", "bad"];
  const claim = `${verb} at most ${formatPercent(capOf(target))} of ${kind} cases`;
  if (promised)
    return `The suggested threshold ${claim}, 95% sure, if the wording was not fitted to these cases.`;
  if (labelsNeeded === 0) return `No threshold ${claim} with this wording.`;
  return `To promise that a threshold ${claim}, label ${plural(labelsNeeded, `more ${kind} case`)} for tuning.`;
}
