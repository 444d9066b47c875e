import { valueFor } from "@/lib/base/stats/figures";
import { binOf, binRange } from "@/lib/base/stats/histogram";
import { mistakeOf, type PassRule } from "@/lib/base/stats/verdict";
import type { ScoreRow } from "@/lib/scoring/score-table";

const TITLES = {
  pass: "Good cases",
  fail: "Bad cases",
  "false-rejection": "False rejections",
  miss: "Misses",
  mutant: "Mutants",
  unscored: "Cases with no score",
  cut: "Cases cut to fit the judge",
};
export type ListKind = keyof typeof TITLES;

export const LIST_KINDS = Object.keys(TITLES) as ListKind[];

/** The cases behind a bar or a count of a distribution. */
export interface Selection {
  variant: string;
  list: ListKind;
  bin: number | null;
}

export function selectionTitle({ variant, list, bin }: Selection): string {
  return `${TITLES[list]}${bin === null ? "" : ` scoring ${binRange(bin)}`} under ${variant}`;
}

/** Worst first. */
export function selectRows(
  rows: readonly ScoreRow[],
  { variant, list, bin }: Selection,
  rule: PassRule,
): ScoreRow[] {
  const scoreOf = (row: ScoreRow) => valueFor(row.scores, variant);
  function isListed(row: ScoreRow): boolean {
    const score = scoreOf(row);
    if (row.synthetic)
      return list === "mutant" && score !== undefined && (bin === null || binOf(score) === bin);
    if (row.label === null || score === undefined) return row.label !== null && list === "unscored";
    if (list === "cut") return row.cut === true;
    return (
      (row.label === list && (bin === null || binOf(score) === bin)) ||
      mistakeOf(row.label, score, rule) === list
    );
  }
  const direction = (list === "fail" || list === "miss" || list === "mutant") === rule.passWhen ? -1 : 1;
  return rows.filter(isListed).sort((a, b) => direction * ((scoreOf(a) ?? 0) - (scoreOf(b) ?? 0)));
}
