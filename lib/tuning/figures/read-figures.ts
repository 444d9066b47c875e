import { type CurvePoint, errorCurve, type RocPoint, rocCurve } from "@/lib/base/stats/error-curve";
import { classScores } from "@/lib/base/stats/figures";
import { type Reliability, reliabilityOf } from "@/lib/base/stats/reliability";
import type { PassRule } from "@/lib/base/stats/verdict";
import type { Split } from "@/lib/cases/case-schema";
import type { JudgeSettings } from "@/lib/judges/judge-settings";
import { kindOf, type VariantKind } from "@/lib/rubrics/approach";
import { type HoldoutOpening, readHoldoutOpenings, recordEvents } from "@/lib/rubrics/events";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Target } from "@/lib/rubrics/rubric-schema";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import type { ScoreRow } from "@/lib/scoring/score-table";
import { otherLiveModel } from "../calibrate";
import type { ComparedWording } from "../compared-wordings";
import type { ScoredWordings } from "../scored-wordings";
import { chooseWordings, type WordingChoice } from "./choose-wordings";
import { compareJudges, type JudgeComparison } from "./compare-judges";
import { type Contradicted, contradictedOf, type Noise, noiseOf } from "./doubtful-cases";
import { comparableWordings, type Leaderboard, leaderboardOf } from "./leaderboard";
import { isRealAndLabelled, type Results, resultsOf } from "./results";
import { folderOf, type Slices, slicesOf } from "./slices";
import { type GivenRates, type RejectionWorth, rejectionWorthOf } from "./worth";

export interface FigureOptions extends GivenRates, WordingChoice {
  againstJudge?: string;
}

/** One wording, on every case that it has scored. */
export interface Detail extends Results, PassRule {
  id: string;
  title: string;
  kind: VariantKind;
  curve: CurvePoint[];
  roc: RocPoint[];
  reliability: Reliability;
  slices: Slices;
  worth: RejectionWorth | null;
  noise: Noise;
}

export interface Figures {
  target: Target;
  judgeKind: JudgeSettings["kind"];
  /** Set when the live threshold was chosen for another model than the one that gave these scores. */
  otherLiveModel: string | null;
  /** These two are null for a rubric of gates alone. */
  leaderboard: Leaderboard | null;
  detail: Detail | null;
  contradicted: Contradicted;
  judges: JudgeComparison | null;
  holdout: { good: number; bad: number; openings: HoldoutOpening[] };
  /** These figures show a holdout score, and that was recorded. */
  isOpening: boolean;
}

function detailOf(
  rubricContext: RubricContext,
  rows: readonly ScoreRow[],
  wording: ComparedWording,
  rates: GivenRates,
): Detail {
  const scores = classScores(rows, wording.id);
  const results = resultsOf(rows, wording);
  const curve = errorCurve(scores, wording.rule);
  return {
    id: wording.id,
    title: wording.title,
    kind: kindOf(wording),
    ...wording.rule,
    ...results,
    curve,
    roc: rocCurve(curve, scores.good.length, scores.bad.length),
    reliability: reliabilityOf(scores, wording.rule.passWhen),
    slices: slicesOf(
      rows,
      wording,
      new Map(rubricContext.cases.map(({ row, state }) => [row.id, folderOf(state)])),
    ),
    worth: rejectionWorthOf(rows, wording, results, rates),
    noise: noiseOf(rows, wording),
  };
}

/** Of the tune split, unless `look` names another. No holdout figure leaves here before its opening is recorded. */
export async function readFigures(
  rubricContext: RubricContext,
  scored: ScoredWordings,
  options: FigureOptions,
  look?: { split: Split | "all"; through: "report" | "figures" },
): Promise<Figures> {
  const { name, rubric } = rubricContext.draft;
  const { table, tuning, wordings } = scored;
  const { baseline, wording } = chooseWordings(rubric.variants, scored, options);
  const judges =
    wording?.question && options.againstJudge
      ? await compareJudges(rubricContext, { ...wording, question: wording.question }, options.againstJudge)
      : null;

  const shown = look?.split ?? "tune";
  const asked = table.rows.filter(({ split }) => shown === "all" || split === shown);
  const opened = wordings.filter(({ id }) =>
    asked.some(
      ({ split, label, scores }) => split === "holdout" && label !== null && Object.hasOwn(scores, id),
    ),
  );
  const isOpening = opened.length > 0;
  // With no labelled score to show, the holdout stays closed, its unlabelled cases included.
  const rows = isOpening ? asked : asked.filter(({ split }) => split !== "holdout");
  if (look && isOpening)
    recordEvents(rubricContext.repo, name, [
      { kind: "holdout-opened", through: look.through, wordings: opened.map(({ title }) => title) },
    ]);

  const heldOut = table.rows.filter((row) => row.split === "holdout" && isRealAndLabelled(row));
  const good = heldOut.filter(({ label }) => label === "pass").length;
  return {
    target: rubric.target,
    judgeKind: rubricContext.judge.settings.kind,
    otherLiveModel: otherLiveModel(tuning),
    leaderboard: baseline ? leaderboardOf(rows, wordings, baseline, rubric.target) : null,
    detail: wording ? detailOf(rubricContext, rows, wording, options) : null,
    contradicted: contradictedOf(
      rows,
      comparableWordings(
        rows,
        wordings.filter(({ id }) => id !== LIVE),
      ),
    ),
    judges,
    holdout: { good, bad: heldOut.length - good, openings: readHoldoutOpenings(rubricContext.repo, name) },
    isOpening,
  };
}
