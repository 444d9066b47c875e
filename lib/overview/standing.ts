import { isDeepStrictEqual } from "node:util";
import { balanceOf } from "@/lib/cases/set-summary";
import { targetStatus } from "@/lib/install/targets";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { isExampleSet } from "@/lib/rubrics/examples";
import { readLiveVersion } from "@/lib/rubrics/versions";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { readScoreTable, type ScoreTable } from "@/lib/scoring/score-table";
import { type Advice, advise } from "@/lib/tuning/advice/advise";
import { type Calibration, calibrate, type Tuning } from "@/lib/tuning/calibrate";
import { readTuning } from "@/lib/tuning/read-tuning";

export type NextStep =
  "import" | "label" | "score" | "judge" | "review" | "publish" | "publish-gates" | "enforce" | "watch";

/** Where a rubric is on the way from a rule to a live check. */
export interface Standing {
  table: ScoreTable;
  tuning: Tuning;
  calibration: Calibration;
  advice: Advice;
  live: ReturnType<typeof readLiveVersion>;
  next: NextStep;
}

export function readStanding(rubricContext: RubricContext): Standing {
  const { repo, draft, judge } = rubricContext;
  const { rubric } = draft;
  const table = readScoreTable(rubricContext);
  const tuning = readTuning(rubricContext, table);
  const calibration = calibrate(rubric.variants, tuning);
  const advice = advise(rubric, tuning, calibration, capabilitiesOf(judge.settings).isMatcher);
  const live = readLiveVersion(repo, draft.name);

  function nextStep(): NextStep {
    const { step } = advice;
    if (live && !targetStatus(repo, "git").installed && !targetStatus(repo, "action").installed)
      return "enforce";
    const hasLiveGates = isDeepStrictEqual(live?.version.gates, rubric.gates);
    if (rubric.variants.length === 0) return hasLiveGates ? "watch" : "publish-gates";
    if (live) return hasLiveGates && step !== "publish" ? "watch" : "publish";
    if (table.rows.every(({ set }) => isExampleSet(set))) return "import";
    const { unlabelled } = balanceOf(tuning.rows);
    const canLabel = unlabelled > 0 || tuning.rows.some(({ source }) => source === "history");
    const isUnscored = calibration.variants.some(({ kind, unscored }) => kind === "wording" && unscored > 0);
    if (step === "label" && canLabel) return "label";
    if (step === "publish" || (step === "label" && advice.recommended)) return "publish";
    if (isUnscored) return "score";
    return step === "judge" ? "judge" : advice.focus ? "review" : "import";
  }

  return { table, tuning, calibration, advice, live, next: nextStep() };
}
