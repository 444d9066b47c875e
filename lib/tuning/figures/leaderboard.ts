import { holm, type Rate, RISK, rateOf, upperBound } from "@/lib/base/stats/bounds";
import { cappedError } from "@/lib/base/stats/error-cap";
import {
  classScores,
  countMistakes,
  decidingRows,
  mutantScores,
  type ScoredRow,
} from "@/lib/base/stats/figures";
import { isSameApproach, kindOf, type VariantKind } from "@/lib/rubrics/approach";
import { isExampleSet } from "@/lib/rubrics/examples";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Target } from "@/lib/rubrics/rubric-schema";
import type { Variant } from "@/lib/rubrics/variant-schema";
import type { ScoreRow } from "@/lib/scoring/score-table";
import type { Tuning } from "../calibrate";
import type { ComparedWording } from "../compared-wordings";
import { countedRows } from "../counted-rows";
import {
  type Conclusion,
  comparedResultsOf,
  conclusionOf,
  type Paired,
  pairedWith,
  type Results,
} from "./results";

export interface AgainstBaseline extends Paired {
  /** Holm, over all the challengers. */
  adjustedP: number;
  finding: Conclusion;
}

export interface Standing extends Results {
  id: string;
  title: string;
  kind: VariantKind;
  threshold: number;
  mutantMisses: Rate | null;
  /** The one-sided bound on the error that the target caps. */
  cappedAtMost: number;
  /** It has the baseline's wording and threshold, so there is nothing to test. */
  isSameAsBaseline: boolean;
  challenge: AgainstBaseline | null;
}

export interface Leaderboard {
  baseline: { id: string; title: string };
  /** The labelled cases that every standing has scored, and the rest of them. */
  cases: number;
  leftOut: number;
  /** How many of `cases` are mutants that stand in for bad cases, and how many are a template's examples. */
  mutants: number;
  examples: number;
  /** Best first. */
  standings: Standing[];
  /** Titles of the wordings with too few scores to take part. */
  unscored: string[];
}

/** What every wording is set against unless one is chosen: the live version, else the first variant with scores. */
export function defaultBaseline(
  variants: readonly Variant[],
  { live, rows }: Pick<Tuning, "live" | "rows">,
): string | undefined {
  if (live) return LIVE;
  return (variants.find(({ id }) => rows.some(({ scores }) => Object.hasOwn(scores, id))) ?? variants[0])?.id;
}

/** A wording that has scored only one of two classes would take the other away from all the rest. */
export function comparableWordings(
  rows: readonly ScoredRow[],
  wordings: readonly ComparedWording[],
): ComparedWording[] {
  const deciding = decidingRows(rows);
  const classes = wordings.map(
    ({ id }) => Object.values(classScores(deciding, id)).filter((scores) => scores.length > 0).length,
  );
  const most = Math.max(1, ...classes);
  return wordings.filter((_, index) => classes[index] === most);
}

function givesSameVerdicts(a: ComparedWording, b: ComparedWording): boolean {
  return isSameApproach(a, b) && a.rule.threshold === b.rule.threshold && a.rule.passWhen === b.rule.passWhen;
}

function comparisonsWithBaseline(
  rows: readonly ScoredRow[],
  comparable: readonly ComparedWording[],
  baseline: ComparedWording,
): Map<string, AgainstBaseline> {
  if (!comparable.includes(baseline)) return new Map();
  const pairs = comparable
    .filter((wording) => !givesSameVerdicts(wording, baseline))
    .map((wording) => ({ id: wording.id, ...pairedWith(rows, wording, baseline) }));
  const adjusted = holm(pairs.map(({ p }) => p));
  return new Map(
    pairs.map(({ id, ...paired }, index) => {
      const adjustedP = adjusted[index] ?? 1;
      return [id, { ...paired, adjustedP, finding: conclusionOf(paired, adjustedP < RISK) }];
    }),
  );
}

/** The one comparison of wordings, which every screen and command quotes. By AUC; a tie keeps the order of `wordings`. */
export function leaderboardOf(
  rows: readonly ScoreRow[],
  wordings: readonly ComparedWording[],
  baseline: ComparedWording,
  target: Target,
): Leaderboard {
  const comparable = comparableWordings(rows, wordings);
  const labelled = countedRows(rows).filter(({ label }) => label !== null);
  const shared = labelled.filter((row) => comparable.every(({ id }) => Object.hasOwn(row.scores, id)));
  const comparisons = comparisonsWithBaseline(shared, comparable, baseline);
  const standings = comparable.map((wording): Standing => {
    const results = comparedResultsOf(shared, wording);
    const capped = results[cappedError(target)];
    const mutants = mutantScores(rows, wording.id);
    return {
      id: wording.id,
      title: wording.title,
      kind: kindOf(wording),
      threshold: wording.rule.threshold,
      ...results,
      mutantMisses:
        mutants.length > 0
          ? rateOf(countMistakes({ good: [], bad: mutants }, wording.rule).misses, mutants.length)
          : null,
      cappedAtMost: upperBound(capped.count, capped.of),
      isSameAsBaseline: givesSameVerdicts(wording, baseline),
      challenge: comparisons.get(wording.id) ?? null,
    };
  });
  return {
    baseline: { id: baseline.id, title: baseline.title },
    cases: shared.length,
    leftOut: labelled.length - shared.length,
    mutants: shared.filter(({ synthetic }) => synthetic).length,
    examples: shared.filter(({ set }) => isExampleSet(set)).length,
    standings: standings.sort((a, b) => (b.auc ?? 0) - (a.auc ?? 0)),
    unscored: wordings.filter((wording) => !comparable.includes(wording)).map(({ title }) => title),
  };
}
