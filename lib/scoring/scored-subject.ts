import { inBatches } from "@/lib/judges/batches";
import type { Match } from "@/lib/judges/judge";
import { fitState, type Truncation } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import type { ScoreRequest } from "./plan-run";
import { stateKeyOf } from "./request-keys";
import { openScoreBook, repeatsOf, scoreOf } from "./stores/score-lookup";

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
export function readScoredSubjects({ repo, sets, judge, wordings, items }: ScoreRequest): ScoredSubject[] {
  const book = openScoreBook(repo, sets, judge, wordings);
  return items.map(({ state: whole }) => {
    const { state, cut } = fitState(whole, judge.settings.maxStateChars);
    const { key } = stateKeyOf(whole, judge.settings.maxStateChars);
    const scores = wordings.map((wording): VariantScore => {
      const cell = book.cell(wording.key, key);
      return {
        variant: wording.id,
        score: scoreOf(cell) ?? null,
        repeats: repeatsOf(cell),
        error: cell ? null : (book.failure(wording.key, key) ?? null),
        recorded: cell?.recorded ?? false,
        matches: cell ? book.matches(wording.key, key) : [],
      };
    });
    const requests = inBatches(judge.settings, state, wordings).map((batch) =>
      judge.describe({ state, questions: batch.map(({ question }) => question) }),
    );
    return { state, cut, model: book.model ?? null, scores, requests };
  });
}
