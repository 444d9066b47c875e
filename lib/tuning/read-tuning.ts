import { isJudged } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import type { Bench } from "@/lib/runs/bench";
import { readScoreTable, type ScoreTable } from "@/lib/runs/score-table";
import type { LiveWording, Tuning } from "./calibrate";

export function readLiveWording(repo: string, rubric: string): LiveWording | null {
  const live = readLiveVersion(repo, rubric);
  if (!live || !isJudged(live.version)) return null;
  const { version, variant, question, threshold, passWhen, judge } = live.version;
  return { version, variant, question, threshold, passWhen, model: judge.model };
}

export function readTuning(bench: Bench, table: ScoreTable = readScoreTable(bench)): Tuning {
  return {
    rubric: bench.draft.rubric,
    rows: table.rows.filter((row) => row.split === "tune"),
    model: table.model,
    live: readLiveWording(bench.repo, bench.draft.name),
  };
}
