import { formatCount, plural } from "@/lib/base/text/format";
import { describeProposal, RESTS_ON_MUTANTS } from "../conventions/describe-convention";
import { type SearchLog, STOPS } from "./search-log";

export const FITTED =
  "These figures flatter the survivors, which were chosen on the same cases. Read them, then let the holdout judge the one that you pick.";

export function describeProgress({ doing, requests, budget, accepted, rejected }: SearchLog): string {
  return `${formatCount(requests)} of ${plural(budget, "request")}; ${accepted.length} accepted, ${rejected.length} rejected. ${doing}`;
}

export function describeEnd({ accepted, rejected, requests, cases, unscored, stopped }: SearchLog): string {
  const spent = `${plural(requests, "request")} on ${plural(cases - unscored, "tune case")}`;
  return `${accepted.length} accepted and ${rejected.length} rejected, in ${spent}. ${stopped ? STOPS[stopped] : ""}`;
}

/** What came of a search, before the counts. Nothing while it may still find something. */
export function describeOutcome({ accepted, pattern, stopped, variant }: SearchLog): string[] {
  if (pattern)
    return [`A pattern does better, and is saved as ${pattern.variant}. ${describeProposal(pattern)}`];
  const hasEnded = stopped === "exhausted" || stopped === "steps";
  return hasEnded && accepted.length === 0
    ? [`Found nothing better than ${variant}. The rubric is unchanged.`]
    : [];
}

export function warningsOf({ warnings, restsOnMutants, unscored }: SearchLog): string[] {
  return [
    ...(restsOnMutants ? [RESTS_ON_MUTANTS] : []),
    ...(unscored > 0 ? [`Left out for want of a score: ${plural(unscored, "labelled case")}.`] : []),
    ...new Set(warnings),
  ];
}
