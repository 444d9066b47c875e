import { readLiveWording } from "@/lib/rubrics/versions";
import type { Bench } from "@/lib/scoring/rubric-context";
import { readScoreTable, type ScoreTable } from "@/lib/scoring/score-table";
import type { Tuning } from "./calibrate";

export function readTuning(bench: Bench, table: ScoreTable = readScoreTable(bench)): Tuning {
  return {
    rubric: bench.draft.rubric,
    rows: table.rows.filter((row) => row.split === "tune"),
    model: table.model,
    live: readLiveWording(bench.repo, bench.draft.name),
  };
}
