import { groupBy } from "@/lib/base/group-by";
import { meanOf } from "@/lib/base/stats/mean";
import { inBatches } from "@/lib/judges/batches";
import type { Match } from "@/lib/judges/judge";
import { wordsOf } from "@/lib/judges/question";
import { fitState, type Truncation } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import type { Push } from "./learned/learned-scorer";
import { readingOf } from "./request-keys";
import { itemKeyOf, type ScoreRequest } from "./score-request";
import { NO_CONTEXT } from "./score-result";
import { scoresIn } from "./stores/score-store";
import type { SqliteStore } from "./stores/sqlite-store";

export interface VariantScore {
  variant: string;
  score: number | null;
  repeats: number[];
  error: string | null;
  recorded: boolean;
  matches: Match[];
  /** For a pattern or a learned model: its name. */
  scorer?: string;
  /** A learned model's own score, where `score` is from one that was fitted without this case. */
  finalScore?: number;
  /** What moves a learned model's own score most. */
  pushes?: Push[];
  /** What the judge read beside the subject, by field, and how all of it was cut. */
  context?: { fields: State; cut: Truncation | null };
}

/** One subject in full: what the judge read, what it was sent, and what it said. */
export interface ScoredSubject {
  /** Fitted. */
  state: State;
  cut: Truncation | null;
  model: string | null;
  scores: VariantScore[];
  requests: { url: string | null; body: unknown }[];
}

/** Reads what is known; it asks nothing. */
export function readScoredSubjects({
  judge,
  store,
  wordings,
  items,
}: ScoreRequest<SqliteStore>): ScoredSubject[] {
  const held = store.read(judge, wordings);
  const room = judge.settings.maxStateChars;
  return items.map((item) => {
    const scores = wordings.map((wording): VariantScore => {
      const key = itemKeyOf(item, wording, judge)?.key;
      const none = { variant: wording.id, score: null, repeats: [], recorded: false, matches: [] };
      if (key === undefined) return { ...none, error: NO_CONTEXT };
      const read = wording.question.context && readingOf(item, wording.question, room);
      const context = read && { fields: read.context, cut: read.cut };
      const repeats = scoresIn(held.repeats(wording, key));
      if (repeats.length === 0) return { ...none, context, error: held.failure(wording, key) ?? null };
      const [recorded, matches] = [held.isRecorded(wording, key), held.matches(wording, key)];
      return {
        variant: wording.id,
        score: meanOf(repeats),
        repeats,
        error: null,
        recorded,
        matches,
        context,
      };
    });
    const readings = groupBy(wordings, (wording) => itemKeyOf(item, wording, judge)?.key);
    const requests = [...readings].flatMap(([key, alike]) => {
      if (key === undefined || !alike[0]) return [];
      const { state } = readingOf(item, alike[0].question, room);
      return inBatches(judge.settings, state, alike).map((batch) =>
        judge.describe({ state, questions: batch.map(({ question }) => wordsOf(question)) }),
      );
    });
    return { ...fitState(item.state, room), model: held.model ?? null, scores, requests };
  });
}
