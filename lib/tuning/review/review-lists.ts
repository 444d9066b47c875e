import { valueFor } from "@/lib/base/stats/figures";
import { mistakeOf, passes } from "@/lib/base/stats/verdict";
import type { ScoreRow } from "@/lib/scoring/score-table";
import type { ComparedWording } from "../compared-wordings";

export const REVIEW_LISTS = {
  "false-rejection": "False rejections",
  miss: "Misses",
  fixed: "Fixed",
  broken: "Broken",
  disagreement: "Disagreements",
  pinned: "Pinned",
};
export type ReviewList = keyof typeof REVIEW_LISTS;

/** Fixed and broken are what `variant` did to the verdicts of `against`. */
export interface Comparison {
  variant: ComparedWording;
  against: ComparedWording;
}

/** How far a score is on the passing side of its threshold. */
function margin(row: ScoreRow, { id, rule }: ComparedWording): number {
  return ((valueFor(row.scores, id) ?? rule.threshold) - rule.threshold) * (rule.passWhen ? 1 : -1);
}

export function verdictsDiffer(row: ScoreRow, { variant, against }: Comparison): boolean {
  const [ours, theirs] = [valueFor(row.scores, variant.id), valueFor(row.scores, against.id)];
  return (
    ours !== undefined && theirs !== undefined && passes(ours, variant.rule) !== passes(theirs, against.rule)
  );
}

function isListed(row: ScoreRow, list: ReviewList, comparison: Comparison): boolean {
  const { id, rule } = comparison.variant;
  const mistake = mistakeOf(row.label, valueFor(row.scores, id), rule);
  if (list === "pinned") return row.pinned;
  if (list === "false-rejection" || list === "miss") return mistake === list;
  if (!verdictsDiffer(row, comparison)) return false;
  return list === "disagreement" || (row.label !== null && (mistake === null) === (list === "fixed"));
}

function badness(row: ScoreRow, list: ReviewList, { variant, against }: Comparison): number {
  if (list === "false-rejection") return -margin(row, variant);
  if (list === "miss") return margin(row, variant);
  if (list === "pinned") return margin(row, variant) * (row.label === "pass" ? -1 : 1);
  return Math.abs(margin(row, variant) - margin(row, against));
}

/** Real cases, worst first. The case `keep` stays in its place after it has been put right. */
export function reviewRows(
  rows: readonly ScoreRow[],
  list: ReviewList,
  comparison: Comparison,
  keep?: string | null,
): ScoreRow[] {
  return rows
    .filter((row) => row.id === keep || (!row.synthetic && isListed(row, list, comparison)))
    .sort((a, b) => badness(b, list, comparison) - badness(a, list, comparison));
}
