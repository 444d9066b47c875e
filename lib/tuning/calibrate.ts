import { casesNeeded } from "@/lib/base/stats/bounds";
import {
  classScores,
  countMistakes,
  decidingRows,
  type Mistakes,
  mutantScores,
  restsOnMutants,
  valueFor,
} from "@/lib/base/stats/figures";
import { type Ranking, rankVariants } from "@/lib/base/stats/ranking";
import { type ClassScores, type Separation, separationOf } from "@/lib/base/stats/separation";
import { type Suggestion, suggestThreshold } from "@/lib/base/stats/suggest-threshold";
import type { PassRule } from "@/lib/base/stats/verdict";
import {
  type Approach,
  approachOf,
  isSameApproach,
  kindOf,
  lengthOf,
  type VariantKind,
} from "@/lib/rubrics/approach";
import type { LiveWording } from "@/lib/rubrics/live-wording";
import { PATTERN_THRESHOLD } from "@/lib/rubrics/pattern-schema";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { isWording, type Variant } from "@/lib/rubrics/variant-schema";
import type { ModelSummary } from "@/lib/scoring/computed-variants";
import type { ScoreRow } from "@/lib/scoring/score-table";
import { thresholdUnder } from "./own-threshold";

export interface WorkingThreshold {
  threshold: number;
  from: "flag" | "variant" | "live" | "suggested" | "default" | "pattern";
  suggestion: Suggestion | null;
}

export interface Tuning {
  rubric: Pick<Rubric, "passWhen" | "target">;
  /** The tune split: a threshold is never fitted to the holdout. */
  rows: readonly ScoreRow[];
  model: string | null;
  live: LiveWording | null;
  /** By the id of each learned variant. */
  learned?: Record<string, ModelSummary>;
}

export function approachIn({ learned = {} }: Pick<Tuning, "learned">, variant: Variant): Approach {
  return approachOf(variant, valueFor(learned, variant.id)?.id);
}

/** A threshold belongs to one wording under one model, so the live one stops applying when either changes. */
function isLiveWording(variant: Variant, tuning: Tuning): boolean {
  const { rubric, live } = tuning;
  if (live?.variant !== variant.id || live.passWhen !== rubric.passWhen) return false;
  return isSameApproach(live, approachIn(tuning, variant)) && otherLiveModel(tuning) === null;
}

/** The model that the live threshold was chosen for, when another gave these scores. */
export function otherLiveModel({ live, model }: Pick<Tuning, "live" | "model">): string | null {
  return live?.question && model !== null && model !== live.model ? live.model : null;
}

function suggestionFor(
  rows: Tuning["rows"],
  variant: Variant,
  { passWhen, target }: Tuning["rubric"],
): Suggestion | null {
  const suggestion = suggestThreshold(classScores(decidingRows(rows), variant.id), passWhen, target);
  // These scores come from other models than the one that would be published.
  if (suggestion && variant.learned) return { ...suggestion, promised: false, isOutOfFold: true };
  if (suggestion && rows.some(({ chosenByScore }) => chosenByScore))
    return { ...suggestion, promised: false, isOnChosenCases: true };
  // Mutants promise nothing about real misses.
  if (!suggestion || target.misses === undefined || !restsOnMutants(rows)) return suggestion;
  return { ...suggestion, promised: false, labelsNeeded: casesNeeded(target.misses) };
}

export function workingThreshold(variant: Variant, tuning: Tuning, flag?: number): WorkingThreshold {
  const { rubric, rows, live } = tuning;
  if (variant.pattern) return { threshold: PATTERN_THRESHOLD, from: "pattern", suggestion: null };
  const suggestion = suggestionFor(rows, variant, rubric);
  if (flag !== undefined) return { threshold: flag, from: "flag", suggestion };
  const own = thresholdUnder(variant, tuning.model);
  if (own !== undefined) return { threshold: own, from: "variant", suggestion };
  if (live && isLiveWording(variant, tuning)) return { threshold: live.threshold, from: "live", suggestion };
  return { threshold: suggestion?.threshold ?? 0.5, from: suggestion ? "suggested" : "default", suggestion };
}

export interface VariantFigures extends WorkingThreshold, Separation, Mistakes {
  id: string;
  kind: VariantKind;
  isLive: boolean;
  scores: ClassScores;
  /** Apart from the real cases, whose good ones their AUC is taken against. */
  mutants: { scores: number[]; misses: number; auc: number | null };
  /** What it is ranked by: its own `auc` and `gap`, or those against mutants while they stand in for bad cases. */
  ranked: Separation & { isAgainstMutants: boolean };
  /** Labelled cases with no score; `errors` of them because the judge failed. */
  unscored: number;
  errors: number;
  /** Scored, labelled cases that the judge read only part of. */
  cut: number;
}

export interface Calibration {
  variants: VariantFigures[];
  ranking: Ranking;
}

/** Every figure of the Calibrate screen and of `report`, over `shown` and with thresholds from the tune split. */
export function calibrate(
  variants: readonly Variant[],
  tuning: Tuning,
  { shown = tuning.rows, threshold }: { shown?: readonly ScoreRow[]; threshold?: number } = {},
): Calibration {
  const { passWhen } = tuning.rubric;
  const labelled = shown.filter((row) => row.label !== null && !row.synthetic);
  const isAgainstMutants = restsOnMutants(shown);
  const figures = variants.map((variant) => {
    const { id } = variant;
    const working = workingThreshold(variant, tuning, threshold);
    const scores = classScores(labelled, id);
    const rule = { passWhen, threshold: working.threshold };
    const withMutants = { good: scores.good, bad: mutantScores(shown, id) };
    const [real, ofMutants] = [separationOf(scores, passWhen), separationOf(withMutants, passWhen)];
    return {
      id,
      isLive: isLiveWording(variant, tuning),
      kind: kindOf(variant),
      length: lengthOf(approachOf(variant)),
      ...working,
      ...real,
      ...countMistakes(scores, rule),
      scores,
      mutants: {
        scores: withMutants.bad,
        misses: countMistakes(withMutants, rule).misses,
        auc: ofMutants.auc,
      },
      ranked: { ...(isAgainstMutants ? ofMutants : real), isAgainstMutants },
      unscored: labelled.length - scores.good.length - scores.bad.length,
      errors: labelled.filter((row) => row.errors && valueFor(row.errors, id)).length,
      cut: labelled.filter((row) => row.cut && isWording(variant) && Object.hasOwn(row.scores, id)).length,
    };
  });
  return { variants: figures, ranking: rankVariants(decidingRows(shown), figures, passWhen) };
}

export function ruleOfVariant({ variants }: Calibration, passWhen: boolean): (variant: string) => PassRule {
  return (variant) => ({ passWhen, threshold: variants.find(({ id }) => id === variant)?.threshold ?? 0.5 });
}
