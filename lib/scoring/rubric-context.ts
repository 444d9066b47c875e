import { isRubricError, RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import { type CaseWithContext, keepContexts, withContexts } from "@/lib/cases/gather-context";
import { findLabelledCase, type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import type { Judge } from "@/lib/judges/judge";
import { openJudge } from "@/lib/judges/open-judge";
import { approachOf } from "@/lib/rubrics/approach";
import { type Draft, findVariant, readDraft } from "@/lib/rubrics/drafts";
import { isExampleSet } from "@/lib/rubrics/examples";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { isWording } from "@/lib/rubrics/variant-schema";
import type { Version } from "@/lib/rubrics/version-schema";
import { readLiveVersion, readLiveWording } from "@/lib/rubrics/versions";
import { concerned } from "@/lib/subjects/concerned";
import type { ContextKind } from "@/lib/subjects/context";
import { type ComputedVariant, computeAll } from "./computed-variants";
import { type Wording, wordingOf } from "./request-keys";
import type { ScoreRequest } from "./score-request";
import { type SqliteStore, sqliteStore } from "./stores/sqlite-store";

/** A draft, laid out with its judge, its scores and its cases. */
export interface RubricContext {
  repo: string;
  draft: Draft;
  judge: Judge;
  store: SqliteStore;
  /** Those that the rule concerns. */
  cases: readonly CaseWithContext[];
  /** Those that `applies.when` keeps from the judge, as it would in a check. */
  unconcerned: readonly LabelledCase[];
  /** The patterns and learned models among the draft's variants and the live version. */
  computed: readonly ComputedVariant[];
}

/** A variant, or the live version, as it is scored. */
export type ScoringVariant = Wording | ComputedVariant;

/** Without the template's examples, where the draft says so and the repository has both sides of its own. */
function countedCases(
  { keepExamples = true }: Rubric,
  cases: readonly LabelledCase[],
): readonly LabelledCase[] {
  if (keepExamples) return cases;
  const own = cases.filter(({ row }) => !isExampleSet(row.set));
  const has = (label: Label) => own.some(({ row }) => row.split === "tune" && row.label === label);
  return has("pass") && has("fail") ? own : cases;
}

/** A damaged release is for the commands that need it to report. */
function liveVersionIn(repo: string, name: string): Version | undefined {
  try {
    return readLiveVersion(repo, name)?.version;
  } catch (error) {
    if (isRubricError(error)) return undefined;
    throw error;
  }
}

export async function openRubricContext(
  repo: string,
  rubric: string,
  judgeName?: string,
): Promise<RubricContext> {
  const draft = readDraft(repo, rubric);
  const judge = await openJudge(repo, judgeName ?? draft.rubric.judge);
  const selection = selectionOfDraft(draft.rubric);
  const stored = readLabelledCases(repo, draft.sets);
  const all = countedCases(draft.rubric, stored);
  const asked = await concerned(selection, all);
  const isAsked = new Set(asked.length < all.length ? asked : []);
  return {
    repo,
    draft,
    judge,
    store: sqliteStore(repo, draft.sets),
    cases: await withContexts(repo, selection, asked, contextKindsOf(repo, draft)),
    unconcerned: asked.length < all.length ? all.filter((each) => !isAsked.has(each)) : [],
    computed: await computeAll(draft.rubric, liveVersionIn(repo, draft.name), stored, asked),
  };
}

/** Those that a variant or the live version asks for. */
function contextKindsOf(repo: string, { name, rubric }: Draft): ContextKind[] {
  const questions = [...rubric.variants.filter(isWording), liveVersionIn(repo, name)?.question];
  return [...new Set(questions.flatMap((question) => question?.context ?? []))];
}

/** For whatever scores or publishes. Looking at a rubric writes nothing. */
export function keepContext({ repo, draft, cases }: RubricContext): void {
  keepContexts(repo, cases, contextKindsOf(repo, draft));
}

/** The variants that were asked for, or all of them. The live version comes only by name. */
export function variantsOf(
  { repo, draft, computed }: RubricContext,
  ids?: readonly string[],
): ScoringVariant[] {
  const wanted = ids?.length ? [...new Set(ids)] : draft.rubric.variants.map(({ id }) => id);
  return wanted.flatMap((id): ScoringVariant | [] => {
    const live = id === LIVE ? readLiveWording(repo, draft.name) : null;
    const { question } = live ?? approachOf(findVariant(draft, id));
    return question ? wordingOf({ id, ...question }) : (computed.find((each) => each.id === id) ?? []);
  });
}

/** Those of them that a judge answers. */
export function wordingsOf(rubricContext: RubricContext, ids?: readonly string[]): Wording[] {
  return variantsOf(rubricContext, ids).filter((each) => each.question !== undefined);
}

/** And those that code answers. */
export function computedOf(rubricContext: RubricContext, ids?: readonly string[]): ComputedVariant[] {
  return variantsOf(rubricContext, ids).filter((each) => each.question === undefined);
}

/** For work that only words can be put to. */
export function findWording(rubricContext: RubricContext, id: string): Wording {
  const [wording] = wordingsOf(rubricContext, [id]);
  if (wording) return wording;
  throw new RubricError(
    "input",
    `"${id}" is a pattern or a learned model, and this takes a wording. Name one.`,
  );
}

export function findCase({ repo, draft, cases }: RubricContext, id: string): CaseWithContext {
  const found = findLabelledCase(repo, draft.sets, id);
  return cases.find(({ row }) => row.id === found.row.id) ?? found;
}

/** A case whose scores may be shown while tuning. */
export function findTuneCase(rubricContext: RubricContext, id: string): CaseWithContext {
  const found = findCase(rubricContext, id);
  if (found.row.split === "tune") return found;
  throw new RubricError(
    "input",
    `Case ${found.row.id} is in the holdout, which must not shape a wording. Pick another, or pin it to move its group to the tune split.`,
  );
}

/** Every case under the chosen variants. Those that the charts show go first. */
export function scoreRequestOf(
  rubricContext: RubricContext,
  { variants, repeats = 1 }: { variants?: readonly string[]; repeats?: number } = {},
): ScoreRequest<SqliteStore> {
  const { judge, store, cases } = rubricContext;
  const urgency = ({ row }: LabelledCase) => Number(row.label !== null) * 2 + Number(row.split === "tune");
  const items = cases
    .toSorted((a, b) => urgency(b) - urgency(a))
    .map(({ row, state, context }) => ({ id: row.id, state, context }));
  return { judge, store, wordings: wordingsOf(rubricContext, variants), items, repeats };
}
