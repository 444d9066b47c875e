import { RubricError } from "@/lib/base/errors";
import { findLabelledCase, type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import type { Judge } from "@/lib/judges/judge";
import { openJudge } from "@/lib/judges/open-judge";
import { type Draft, findVariant, readDraft } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { readLiveWording } from "@/lib/rubrics/versions";
import { type Wording, wordingOf } from "./request-keys";
import type { ScoreRequest } from "./score-request";
import { type SqliteStore, sqliteStore } from "./stores/sqlite-store";

/** A draft, laid out with its judge, its scores and its cases. */
export interface RubricContext {
  repo: string;
  draft: Draft;
  judge: Judge;
  store: SqliteStore;
  cases: readonly LabelledCase[];
}

export async function openRubricContext(
  repo: string,
  rubric: string,
  judgeName?: string,
): Promise<RubricContext> {
  const draft = readDraft(repo, rubric);
  const judge = await openJudge(repo, judgeName ?? draft.rubric.judge);
  return {
    repo,
    draft,
    judge,
    store: sqliteStore(repo, draft.sets),
    cases: readLabelledCases(repo, draft.sets),
  };
}

/** The variants that were asked for, or all of them. The live version's wording comes only by name. */
export function wordingsOf({ repo, draft }: RubricContext, ids?: readonly string[]): Wording[] {
  if (!ids?.length) return draft.rubric.variants.map(wordingOf);
  return [...new Set(ids)].map((id) => {
    const live = id === LIVE ? readLiveWording(repo, draft.name) : null;
    return wordingOf(live ? { id, ...live.question } : findVariant(draft, id));
  });
}

/** A case whose scores may be shown while tuning. */
export function findTuneCase({ repo, draft }: RubricContext, id: string): LabelledCase {
  const found = findLabelledCase(repo, draft.sets, id);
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
    .map(({ row, state }) => ({ id: row.id, state }));
  return { judge, store, wordings: wordingsOf(rubricContext, variants), items, repeats };
}
