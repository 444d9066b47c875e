import { valueFor } from "@/lib/base/stats/figures";
import { mistakeOf, passes } from "@/lib/base/stats/verdict";
import type { ScoreRow } from "@/lib/scoring/score-table";
import type { ComparedWording } from "../compared-wordings";
import { countedRows } from "../counted-rows";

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

/** Worst first. The case `keep` stays in its place after it has been put right. */
export function reviewRows(
  rows: readonly ScoreRow[],
  list: ReviewList,
  comparison: Comparison,
  keep?: string | null,
): ScoreRow[] {
  const counted = new Set(countedRows(rows));
  return rows
    .filter((row) => row.id === keep || (counted.has(row) && isListed(row, list, comparison)))
    .sort((a, b) => badness(b, list, comparison) - badness(a, list, comparison));
}

/** Whether none of the cases that could be listed has the scores that it takes, so that an empty list says nothing. */
export function isListUnknown(
  rows: readonly ScoreRow[],
  list: ReviewList,
  { variant, against }: Comparison,
): boolean {
  if (list === "pinned") return false;
  const label = list === "false-rejection" ? "pass" : list === "miss" ? "fail" : undefined;
  const needed = label ? [variant] : [variant, against];
  const candidates = countedRows(rows).filter((row) =>
    label ? row.label === label : list === "disagreement" || row.label !== null,
  );
  return (
    candidates.length > 0 &&
    !candidates.some(({ scores }) => needed.every(({ id }) => Object.hasOwn(scores, id)))
  );
}
