import type { CaseRow } from "@/lib/cases/labelled-cases";
import { stateKeyOf, wordingOf } from "./request-keys";
import type { RubricContext } from "./rubric-context";
import { openScoreBook, repeatsOf, scoreOf } from "./stores/score-lookup";

export interface ScoreRow extends CaseRow {
  /** By variant id, as are `errors` and `spreads`. */
  scores: Record<string, number>;
  errors?: Record<string, string>;
  /** From the lowest repeat to the highest, where there are several. */
  spreads?: Record<string, number>;
  /** The judge read only part of this case. */
  cut?: true;
}

export interface ScoreTable {
  judge: string;
  model: string | null;
  /** How many of the scores come from a recording. */
  recorded: number;
  stale: number;
  /** Of both splits: whoever shows a holdout score must record an opening. */
  rows: ScoreRow[];
}

export function readScoreTable(
  { repo, draft, judge, cases }: RubricContext,
  wordings = draft.rubric.variants.map(wordingOf),
): ScoreTable {
  const book = openScoreBook(repo, draft.sets, judge, wordings);
  let recorded = 0;
  const rows = cases.map(({ row: caseRow, state }) => {
    const { key, cut } = stateKeyOf(state, judge.settings.maxStateChars);
    // Not a spread, which gives each row a shape of its own and makes every later read of it slow.
    const row: ScoreRow = Object.assign({ scores: {} }, caseRow);
    if (cut) row.cut = true;
    for (const wording of wordings) {
      const cell = book.cell(wording.key, key);
      const score = scoreOf(cell);
      if (score === undefined) {
        const error = book.failure(wording.key, key);
        if (error) row.errors = { ...row.errors, [wording.id]: error };
        continue;
      }
      row.scores[wording.id] = score;
      if (cell?.recorded) recorded++;
      if (cell?.repeats.length === 1) continue;
      const repeats = repeatsOf(cell);
      if (repeats.length > 1)
        row.spreads = { ...row.spreads, [wording.id]: Math.max(...repeats) - Math.min(...repeats) };
    }
    return row;
  });
  return { judge: judge.settings.name, model: book.model ?? null, recorded, stale: book.stale, rows };
}
