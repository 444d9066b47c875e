import { LIVE } from "@/lib/rubrics/live-wording";
import { type Bench, wordingsOf } from "@/lib/scoring/rubric-context";
import { readScoreTable, type ScoreTable } from "@/lib/scoring/score-table";
import { calibrate, type Tuning } from "./calibrate";
import { type Side, sidesOf } from "./compared-wordings";
import { readTuning } from "./read-tuning";

export interface ScoredSides {
  /** Both splits, with the live version's scores under `LIVE`. */
  table: ScoreTable;
  tuning: Tuning;
  /** Their thresholds come from the tune split, whichever split is shown. */
  sides: Side[];
}

export function readScoredSides(bench: Bench, threshold?: number): ScoredSides {
  const { variants } = bench.draft.rubric;
  const table = readScoreTable(bench);
  const tuning = readTuning(bench, table);
  if (tuning.live) {
    const { rows } = readScoreTable(bench, wordingsOf(bench, [LIVE]));
    for (const [index, row] of table.rows.entries()) {
      const live = rows[index];
      Object.assign(row.scores, live?.scores);
      if (live?.spreads) row.spreads = { ...row.spreads, ...live.spreads };
    }
  }
  return { table, tuning, sides: sidesOf(variants, tuning, calibrate(variants, tuning, { threshold })) };
}
