import { plural } from "@/lib/base/text/format";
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

export function countMasked(rows: readonly Pick<CaseRow, "masked">[]): number {
  return rows.filter(({ masked }) => masked).length;
}

/** Said wherever figures rest on masked cases, since those are not byte for byte what is enforced. */
export function describeMasked(count: number): string[] {
  return count > 0 ? [`Secrets are masked in ${plural(count, "case")}; a check judges code unmasked.`] : [];
}

/** Said wherever figures rest on cases that the queue or a scan put forward. */
export function describeChosen(rows: readonly Pick<CaseRow, "chosenByScore">[]): string[] {
  const count = rows.filter(({ chosenByScore }) => chosenByScore).length;
  return count > 0
    ? [
        `${plural(count, "case was", "cases were")} chosen by score, so only the holdout will give fair figures.`,
      ]
    : [];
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
