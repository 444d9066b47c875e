import type { CaseRow } from "./labelled-cases";

export interface Balance {
  cases: number;
  good: number;
  bad: number;
  unlabelled: number;
  /** Labelled by a model, not by a person or by history. */
  byModel: number;
}

export function balanceOf(rows: readonly Pick<CaseRow, "label" | "source">[]): Balance {
  const good = rows.filter(({ label }) => label === "pass").length;
  const bad = rows.filter(({ label }) => label === "fail").length;
  const byModel = rows.filter(({ source }) => source === "model").length;
  return { cases: rows.length, good, bad, unlabelled: rows.length - good - bad, byModel };
}
