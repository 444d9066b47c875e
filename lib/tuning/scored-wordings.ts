import { LIVE } from "@/lib/rubrics/live-wording";
import { type RubricContext, variantsOf } from "@/lib/scoring/rubric-context";
import { readScoreTable, type ScoreTable } from "@/lib/scoring/score-table";
import { calibrate, type Tuning } from "./calibrate";
import { type ComparedWording, comparedWordingsOf } from "./compared-wordings";
import { readTuning } from "./read-tuning";

export interface ScoredWordings {
  /** Both splits, with the live version's scores under `LIVE`. */
  table: ScoreTable;
  tuning: Tuning;
  /** Their thresholds come from the tune split, whichever split is shown. */
  wordings: ComparedWording[];
}

export function readScoresWithLive(rubricContext: RubricContext): Omit<ScoredWordings, "wordings"> {
  const table = readScoreTable(rubricContext);
  const tuning = readTuning(rubricContext, table);
  if (tuning.live) {
    // Read apart, so that the table's counts of recorded and stale scores are the draft's own.
    const { rows } = readScoreTable(rubricContext, variantsOf(rubricContext, [LIVE]));
    for (const [index, row] of table.rows.entries()) {
      const live = rows[index];
      Object.assign(row.scores, live?.scores);
      if (live?.finalScores) row.finalScores = { ...row.finalScores, ...live.finalScores };
      if (live?.errors) row.errors = { ...row.errors, ...live.errors };
      if (live?.spreads) row.spreads = { ...row.spreads, ...live.spreads };
    }
  }
  return { table, tuning };
}

export function readScoredWordings(rubricContext: RubricContext, threshold?: number): ScoredWordings {
  const { variants } = rubricContext.draft.rubric;
  const { table, tuning } = readScoresWithLive(rubricContext);
  const calibration = calibrate(variants, tuning, { threshold });
  return { table, tuning, wordings: comparedWordingsOf(variants, tuning, calibration) };
}
