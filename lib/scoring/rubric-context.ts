import { isRubricError, RubricError } from "@/lib/base/errors";
import { type CaseWithContext, keepContexts, withContexts } from "@/lib/cases/gather-context";
import { findLabelledCase, type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import type { Judge } from "@/lib/judges/judge";
import { openJudge } from "@/lib/judges/open-judge";
import type { Question } from "@/lib/judges/question";
import { type Draft, findVariant, readDraft } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import { readLiveWording } from "@/lib/rubrics/versions";
import { concerned } from "@/lib/subjects/concerned";
import type { ContextKind } from "@/lib/subjects/context";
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
}

export async function openRubricContext(
  repo: string,
  rubric: string,
  judgeName?: string,
): Promise<RubricContext> {
  const draft = readDraft(repo, rubric);
  const judge = await openJudge(repo, judgeName ?? draft.rubric.judge);
  const selection = selectionOfDraft(draft.rubric);
  const all = readLabelledCases(repo, draft.sets);
  const asked = await concerned(selection, all);
  const isAsked = new Set(asked.length < all.length ? asked : []);
  return {
    repo,
    draft,
    judge,
    store: sqliteStore(repo, draft.sets),
    cases: await withContexts(repo, selection, asked, contextKindsOf(repo, draft)),
    unconcerned: asked.length < all.length ? all.filter((each) => !isAsked.has(each)) : [],
  };
}

/** A damaged release is for the commands that need it to report. */
function liveQuestionOf(repo: string, name: string): Question | undefined {
  try {
    return readLiveWording(repo, name)?.question;
  } catch (error) {
    if (isRubricError(error)) return undefined;
    throw error;
  }
}

/** Those that a variant or the live version asks for. */
function contextKindsOf(repo: string, { name, rubric }: Draft): ContextKind[] {
  const questions = [...rubric.variants, liveQuestionOf(repo, name)];
  return [...new Set(questions.flatMap((question) => question?.context ?? []))];
}

/** For whatever scores or publishes. Looking at a rubric writes nothing. */
export function keepContext({ repo, draft, cases }: RubricContext): void {
  keepContexts(repo, cases, contextKindsOf(repo, draft));
}

/** The variants that were asked for, or all of them. The live version's wording comes only by name. */
export function wordingsOf({ repo, draft }: RubricContext, ids?: readonly string[]): Wording[] {
  if (!ids?.length) return draft.rubric.variants.map(wordingOf);
  return [...new Set(ids)].map((id) => {
    const live = id === LIVE ? readLiveWording(repo, draft.name) : null;
    return wordingOf(live ? { id, ...live.question } : findVariant(draft, id));
  });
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
