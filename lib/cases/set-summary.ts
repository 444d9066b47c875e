import type { CaseRow } from "./labelled-cases";

export interface Balance {
  cases: number;
  good: number;
  bad: number;
  unlabelled: number;
  /** Labelled by a model, not by a person or by history. */
  byModel: number;
  /** Mutants, which are neither good, bad nor unlabelled. */
  synthetic: number;
}

export function balanceOf(rows: readonly Pick<CaseRow, "label" | "source" | "synthetic">[]): Balance {
  const real = rows.filter(({ synthetic }) => !synthetic);
  const good = real.filter(({ label }) => label === "pass").length;
  const bad = real.filter(({ label }) => label === "fail").length;
  const byModel = real.filter(({ source }) => source === "model").length;
  return {
    cases: rows.length,
    good,
    bad,
    unlabelled: real.length - good - bad,
    byModel,
    synthetic: rows.length - real.length,
  };
}
