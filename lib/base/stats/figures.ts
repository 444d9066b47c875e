import type { Label } from "@/lib/base/files/label-schema";
import type { ClassScores } from "./separation";
import { type PassRule, passes } from "./verdict";

/** A labelled case and its score under each variant that has one. */
export interface ScoredRow {
  label: Label | null;
  scores: Record<string, number>;
  /** A learned model's own score, where `scores` has that of one fitted without this case. */
  finalScores?: Record<string, number>;
  synthetic?: true;
}

/** By own key: a variant may be called `constructor`. */
export function valueFor<T>(byVariant: Record<string, T>, variant: string): T | undefined {
  return Object.hasOwn(byVariant, variant) ? byVariant[variant] : undefined;
}

/** The score that a check would give. Pins go by it. */
export function finalScoreOf({ scores, finalScores = {} }: ScoredRow, variant: string): number | undefined {
  return valueFor(finalScores, variant) ?? valueFor(scores, variant);
}

/** Of real cases only. */
export function classScores(rows: readonly ScoredRow[], variant: string): ClassScores {
  const scores: ClassScores = { good: [], bad: [] };
  for (const row of rows) {
    const score = valueFor(row.scores, variant);
    if (score !== undefined && row.label && !row.synthetic)
      scores[row.label === "pass" ? "good" : "bad"].push(score);
  }
  return scores;
}

export function mutantScores(rows: readonly ScoredRow[], variant: string): number[] {
  return rows
    .filter(({ synthetic, label }) => synthetic && label === "fail")
    .flatMap(({ scores }) => valueFor(scores, variant) ?? []);
}

/** Whether mutants are all that there is of the bad side. */
export function restsOnMutants(rows: readonly ScoredRow[]): boolean {
  const isBad = ({ label }: ScoredRow) => label === "fail";
  return rows.some(isBad) && !rows.some((row) => isBad(row) && !row.synthetic);
}

/** The cases that place a threshold and rank wordings: the real ones, with mutants only until a real bad case exists. */
export function decidingRows(rows: readonly ScoredRow[]): ScoredRow[] {
  return restsOnMutants(rows)
    ? rows.map(({ label, scores }) => ({ label, scores }))
    : rows.filter(({ synthetic }) => !synthetic);
}

export interface Mistakes {
  falseRejections: number;
  misses: number;
}

export function countMistakes({ good, bad }: ClassScores, rule: PassRule): Mistakes {
  return {
    falseRejections: good.filter((score) => !passes(score, rule)).length,
    misses: bad.filter((score) => passes(score, rule)).length,
  };
}
