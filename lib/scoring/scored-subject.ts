import { meanOf } from "@/lib/base/stats/mean";
import { inBatches } from "@/lib/judges/batches";
import type { Match } from "@/lib/judges/judge";
import { fitState, type Truncation } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import { stateKeyOf } from "./request-keys";
import type { ScoreRequest } from "./score-request";
import { scoresIn } from "./stores/score-store";
import type { SqliteStore } from "./stores/sqlite-store";

export interface VariantScore {
  variant: string;
  score: number | null;
  repeats: number[];
  error: string | null;
  recorded: boolean;
  matches: Match[];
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
  return items.map(({ state: whole }) => {
    const { state, cut } = fitState(whole, judge.settings.maxStateChars);
    const { key } = stateKeyOf(whole, judge.settings.maxStateChars);
    const scores = wordings.map((wording): VariantScore => {
      const repeats = scoresIn(held.repeats(wording, key));
      const isScored = repeats.length > 0;
      return {
        variant: wording.id,
        score: isScored ? meanOf(repeats) : null,
        repeats,
        error: isScored ? null : (held.failure(wording, key) ?? null),
        recorded: held.isRecorded(wording, key),
        matches: isScored ? held.matches(wording, key) : [],
      };
    });
    const requests = inBatches(judge.settings, state, wordings).map((batch) =>
      judge.describe({ state, questions: batch.map(({ question }) => question) }),
    );
    return { state, cut, model: held.model ?? null, scores, requests };
  });
}
