import { readLiveWording } from "@/lib/rubrics/versions";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { readScoreTable, type ScoreTable } from "@/lib/scoring/score-table";
import type { Tuning } from "./calibrate";

export function readTuning(
  rubricContext: RubricContext,
  table: ScoreTable = readScoreTable(rubricContext),
): Tuning {
  return {
    rubric: rubricContext.draft.rubric,
    rows: table.rows.filter((row) => row.split === "tune"),
    model: table.model,
    live: readLiveWording(rubricContext.repo, rubricContext.draft.name),
    learned: Object.fromEntries(
      rubricContext.computed.flatMap(({ id, summary }) => (summary ? [[id, summary]] : [])),
    ),
  };
}
