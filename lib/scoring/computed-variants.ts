import { LRUCache } from "lru-cache";
import { processWide } from "@/lib/base/process-wide";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { type Approach, patternKeyOf, scorerNameOf } from "@/lib/rubrics/approach";
import type { CalibratedCode } from "@/lib/rubrics/calibrated-question";
import { type Heaviest, heaviestFeatures } from "@/lib/rubrics/heaviest-features";
import type { LearnedModel } from "@/lib/rubrics/learned-schema";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { isWording, type LearnedVariant, type PatternVariant } from "@/lib/rubrics/variant-schema";
import type { Version } from "@/lib/rubrics/version-schema";
import type { State } from "@/lib/subjects/state";
import { type CodeScore, type CodeScorer, openCodeScorer, scoreByCode } from "./code-scorer";
import { fittingCasesOf } from "./folds";
import type { Needs } from "./learned/learn";

/** What the screens show of a learned variant. */
export type ModelSummary =
  | (Heaviest & { id: string; cases: number; leansOn: ("title" | "length")[]; needs?: undefined })
  | { id?: undefined; needs: Needs };

/** A pattern or a learned model, with its scores. They are worked out whenever a rubric is opened, and never stored. */
export interface ComputedVariant extends Omit<Approach, "question"> {
  id: string;
  question?: undefined;
  /** What gave the scores. */
  name: string;
  /** Absent while a learned variant has too few labels. */
  scorer?: CodeScorer;
  model?: LearnedModel;
  summary?: ModelSummary;
  /** By case id, as a check would score them. */
  results: ReadonlyMap<string, CodeScore>;
  /** For the cases that a model was fitted to: the score of one that was fitted without their group. */
  outOfFold?: ReadonlyMap<string, number>;
  /** The same for a pattern that was proposed from the labels. */
  reproposed?: ReadonlyMap<string, number>;
}

type Code = Pick<CalibratedCode, "pattern" | "learned" | "subject">;
type Cases = readonly LabelledCase[];

// A new label leaves a set's states the same objects, so a pattern need not read them again.
const codeScores = processWide(
  "code-scores",
  () => new LRUCache<string, WeakMap<State, CodeScore>>({ max: 32 }),
);

async function scoreCases(code: Code, cases: Cases): Promise<Omit<ComputedVariant, "id">> {
  const { pattern, learned: model, subject } = code;
  const key = model?.id ?? subject + patternKeyOf(pattern ?? {});
  const byState = codeScores.get(key) ?? new WeakMap<State, CodeScore>();
  codeScores.set(key, byState);
  const scorer = await openCodeScorer(code);
  const results = new Map<string, CodeScore>();
  for (const { row, state } of cases) {
    const result = byState.get(state) ?? (await scoreByCode(scorer, state));
    byState.set(state, result);
    results.set(row.id, result);
  }
  const learned = model && { id: model.id, without: model.without };
  return { pattern, learned, name: scorerNameOf({ learned }), scorer, model, results };
}

async function computePattern({ id, pattern, fitted }: PatternVariant, rubric: Rubric, cases: Cases) {
  const scored = { id, ...(await scoreCases({ pattern, subject: rubric.subject }, cases)) };
  if (!fitted) return scored;
  const { proposeInFolds } = await import("./pattern/propose-pattern");
  return { ...scored, reproposed: await proposeInFolds(fittingCasesOf(cases, rubric.passWhen), rubric) };
}

async function computeLearned({ id, learned }: LearnedVariant, rubric: Rubric, cases: Cases) {
  const [{ learn }, { leaningsOf }] = await Promise.all([
    import("./learned/learn"),
    import("./learned/leanings"),
  ]);
  const fitting = fittingCasesOf(cases, rubric.passWhen);
  const { model, outOfFold, needs } = await learn(fitting, learned, rubric);
  if (needs) return { id, learned, name: scorerNameOf({ learned }), summary: { needs }, results: new Map() };
  const leansOn = await leaningsOf(model, fitting);
  const summary = { id: model.id, cases: model.cases, leansOn, ...heaviestFeatures(model) };
  return {
    id,
    ...(await scoreCases({ learned: model, subject: rubric.subject }, cases)),
    outOfFold,
    summary,
  };
}

function computeVariant(
  variant: PatternVariant | LearnedVariant,
  rubric: Rubric,
  cases: Cases,
): Promise<ComputedVariant> {
  return variant.pattern ? computePattern(variant, rubric, cases) : computeLearned(variant, rubric, cases);
}

/** A published model is not fitted again. Its evidence has the out-of-fold scores of what it was fitted to. */
async function computeLive(version: Version, cases: Cases): Promise<ComputedVariant> {
  const { cases: published, mutantScores = {} } = version.evidence.tune;
  const outOfFold = new Map([
    ...Object.entries(mutantScores),
    ...published.flatMap(({ id, score }) => (score === null ? [] : [[id, score] as const])),
  ]);
  return { id: LIVE, ...(await scoreCases(version, cases)), ...(version.learned && { outOfFold }) };
}

// The stored cases stay the same array until a label or a case changes, so a model is fitted once for each.
const computedFor = processWide(
  "computed-variants",
  () => new WeakMap<object, LRUCache<string, Promise<ComputedVariant>>>(),
);

/** The patterns and learned models of a draft and of its live version, over `cases`, which come from `stored`. */
export async function computeAll(
  { variants, ...rubric }: Rubric,
  live: Version | undefined,
  stored: readonly LabelledCase[],
  cases: readonly LabelledCase[],
): Promise<ComputedVariant[]> {
  const kept = computedFor.get(stored) ?? new LRUCache({ max: 16 });
  computedFor.set(stored, kept);
  function once(what: unknown, compute: () => Promise<ComputedVariant>): Promise<ComputedVariant> {
    const key = JSON.stringify([what, rubric]);
    const computed = kept.get(key) ?? compute();
    kept.set(key, computed);
    return computed;
  }
  return Promise.all([
    ...variants.flatMap((variant) =>
      isWording(variant)
        ? []
        : once({ ...variant, threshold: 0 }, () => computeVariant(variant, { ...rubric, variants }, cases)),
    ),
    ...(live?.pattern || live?.learned ? [once(live.hash, () => computeLive(live, cases))] : []),
  ]);
}
