import { holm, type Rate, RISK, rateOf, upperBound } from "@/lib/base/stats/bounds";
import {
  classScores,
  countMistakes,
  decidingRows,
  mutantScores,
  type ScoredRow,
} from "@/lib/base/stats/figures";
import { isSameQuestion } from "@/lib/judges/question";
import type { Target } from "@/lib/rubrics/rubric-schema";
import type { Side } from "../compared-wordings";
import {
  type Finding,
  findingOf,
  isRealAndLabelled,
  type Paired,
  pairedWith,
  type Results,
  resultsOf,
} from "./results";

export interface Challenge extends Paired {
  /** Holm, over all the challengers. */
  adjustedP: number;
  finding: Finding;
}

export interface Standing extends Results {
  id: string;
  title: string;
  threshold: number;
  mutantMisses: Rate | null;
  /** The one-sided bound on the error that the target caps. */
  cappedAtMost: number;
  /** It has the baseline's wording and threshold, so there is nothing to test. */
  isSameAsBaseline: boolean;
  challenge: Challenge | null;
}

export interface Leaderboard {
  baseline: { id: string; title: string };
  /** The real, labelled cases that every standing has scored, and the rest of them. */
  cases: number;
  leftOut: number;
  /** Best first. */
  standings: Standing[];
  /** Titles of the wordings with too few scores to take part. */
  unscored: string[];
}

export function cappedError(target: Target): "falseRejections" | "misses" {
  return target.misses === undefined ? "falseRejections" : "misses";
}

/** A wording that has scored only one of two classes would take the other away from all the rest. */
export function entrantsOf(rows: readonly ScoredRow[], sides: readonly Side[]): Side[] {
  const deciding = decidingRows(rows);
  const classes = sides.map(
    ({ id }) => Object.values(classScores(deciding, id)).filter((scores) => scores.length > 0).length,
  );
  const most = Math.max(1, ...classes);
  return sides.filter((_, index) => classes[index] === most);
}

function isSameSide(a: Side, b: Side): boolean {
  return (
    isSameQuestion(a.question, b.question) &&
    a.rule.threshold === b.rule.threshold &&
    a.rule.passWhen === b.rule.passWhen
  );
}

function challengesOf(
  rows: readonly ScoredRow[],
  entrants: readonly Side[],
  baseline: Side,
): Map<string, Challenge> {
  if (!entrants.includes(baseline)) return new Map();
  const pairs = entrants
    .filter((side) => !isSameSide(side, baseline))
    .map((side) => ({ id: side.id, ...pairedWith(rows, side, baseline) }));
  const adjusted = holm(pairs.map(({ p }) => p));
  return new Map(
    pairs.map(({ id, ...paired }, index) => {
      const adjustedP = adjusted[index] ?? 1;
      return [id, { ...paired, adjustedP, finding: findingOf(paired, adjustedP < RISK) }];
    }),
  );
}

/** By AUC; a tie keeps the order of `sides`. */
export function leaderboardOf(
  rows: readonly ScoredRow[],
  sides: readonly Side[],
  baseline: Side,
  target: Target,
): Leaderboard {
  const entrants = entrantsOf(rows, sides);
  const labelled = rows.filter(isRealAndLabelled);
  const shared = labelled.filter((row) => entrants.every(({ id }) => Object.hasOwn(row.scores, id)));
  const challenges = challengesOf(shared, entrants, baseline);
  const standings = entrants.map((side): Standing => {
    const results = resultsOf(shared, side);
    const capped = results[cappedError(target)];
    const mutants = mutantScores(rows, side.id);
    return {
      id: side.id,
      title: side.title,
      threshold: side.rule.threshold,
      ...results,
      mutantMisses:
        mutants.length > 0
          ? rateOf(countMistakes({ good: [], bad: mutants }, side.rule).misses, mutants.length)
          : null,
      cappedAtMost: upperBound(capped.count, capped.of),
      isSameAsBaseline: isSameSide(side, baseline),
      challenge: challenges.get(side.id) ?? null,
    };
  });
  return {
    baseline: { id: baseline.id, title: baseline.title },
    cases: shared.length,
    leftOut: labelled.length - shared.length,
    standings: standings.sort((a, b) => (b.auc ?? 0) - (a.auc ?? 0)),
    unscored: sides.filter((side) => !entrants.includes(side)).map(({ title }) => title),
  };
}
