import { meanOf } from "@/lib/base/stats/mean";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import type { ComputedVariant } from "./computed-variants";
import { readingKeyOf } from "./request-keys";
import { type RubricContext, type ScoringVariant, variantsOf } from "./rubric-context";
import { NO_CONTEXT } from "./score-result";
import { scoresIn } from "./stores/score-store";

export interface ScoreRow extends CaseRow {
  /** By variant id, as are `errors` and `spreads`. */
  scores: Record<string, number>;
  errors?: Record<string, string>;
  finalScores?: Record<string, number>;
  /** For a pattern that was proposed from the labels: the score of one proposed without this case. */
  reproposed?: Record<string, number>;
  /** From the lowest repeat to the highest, where there are several. */
  spreads?: Record<string, number>;
  /** The judge read only part of this case. */
  cut?: true;
}

export function lacksContext({ errors }: Pick<ScoreRow, "errors">, variant: string): boolean {
  return errors?.[variant] === NO_CONTEXT;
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

function addComputed(row: ScoreRow, { id, results, outOfFold, reproposed }: ComputedVariant): void {
  const { score, error } = results.get(row.id) ?? {};
  if (error) row.errors = { ...row.errors, [id]: error };
  if (score === undefined) return;
  const [fair, again] = [outOfFold?.get(row.id), reproposed?.get(row.id)];
  row.scores[id] = fair ?? score;
  if (fair !== undefined) row.finalScores = { ...row.finalScores, [id]: score };
  if (again !== undefined) row.reproposed = { ...row.reproposed, [id]: again };
}

export function readScoreTable(
  rubricContext: RubricContext,
  variants: readonly ScoringVariant[] = variantsOf(rubricContext),
): ScoreTable {
  const { judge, store, cases } = rubricContext;
  const wordings = variants.filter((each) => each.question !== undefined);
  const computed = variants.filter((each) => each.question === undefined);
  const held = store.read(judge, wordings);
  let recorded = 0;
  const rows = cases.map((each) => {
    // Not a spread, which gives each row a shape of its own and makes every later read of it slow.
    const row: ScoreRow = Object.assign({ scores: {} }, each.row);
    for (const variant of computed) addComputed(row, variant);
    for (const wording of wordings) {
      const { key, cut } = readingKeyOf(each, wording.question, judge.settings.maxStateChars) ?? {};
      if (key === undefined) {
        row.errors = { ...row.errors, [wording.id]: NO_CONTEXT };
        continue;
      }
      if (cut) row.cut = true;
      const repeats = scoresIn(held.repeats(wording, key));
      if (repeats.length === 0) {
        const error = held.failure(wording, key);
        if (error) row.errors = { ...row.errors, [wording.id]: error };
        continue;
      }
      row.scores[wording.id] = meanOf(repeats);
      if (held.isRecorded(wording, key)) recorded++;
      if (repeats.length > 1)
        row.spreads = { ...row.spreads, [wording.id]: Math.max(...repeats) - Math.min(...repeats) };
    }
    return row;
  });
  return { judge: judge.settings.name, model: held.model ?? null, recorded, stale: held.stale, rows };
}
