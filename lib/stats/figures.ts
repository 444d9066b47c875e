import type { Label } from "@/lib/cases/case-schema";
import type { ClassScores } from "./separation";
import { type PassRule, passes } from "./verdict";

/** A labelled case and its score under each variant that has one. */
export interface ScoredRow {
  label: Label | null;
  scores: Record<string, number>;
}

/** By own key: a variant may be called `constructor`. */
export function valueFor<T>(byVariant: Record<string, T>, variant: string): T | undefined {
  return Object.hasOwn(byVariant, variant) ? byVariant[variant] : undefined;
}

export function classScores(rows: readonly ScoredRow[], variant: string): ClassScores {
  const scores: ClassScores = { good: [], bad: [] };
  for (const row of rows) {
    const score = valueFor(row.scores, variant);
    if (score !== undefined && row.label) scores[row.label === "pass" ? "good" : "bad"].push(score);
  }
  return scores;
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
