import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { listSets } from "@/lib/cases/read-set";
import { type JudgeSettings, readJudges } from "@/lib/judges/judge-settings";
import type { Draft } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { readLiveWording } from "@/lib/rubrics/versions";
import { type Estimate, estimateOf } from "@/lib/scoring/estimate";
import { describeLeftOut } from "@/lib/scoring/left-out";
import { planOfOne, planScoring } from "@/lib/scoring/plan-scoring";
import {
  findCase,
  type RubricContext,
  scoreRequestOf,
  variantsOf,
  wordingsOf,
} from "@/lib/scoring/rubric-context";
import { readScoredSubjects, type ScoredSubject, type VariantScore } from "@/lib/scoring/scored-subject";
import { withComputedScores } from "@/lib/scoring/with-computed-scores";
import type { Tuning } from "./calibrate";
import { readScoresWithLive } from "./scored-wordings";

/** What the tuning screens draw from. It holds no holdout score and no case's body. */
export interface RubricView extends Draft, Omit<Tuning, "rubric"> {
  judge: JudgeSettings;
  judges: JudgeSettings[];
  allSets: string[];
  recorded: number;
  stale: number;
  heldOut: number;
  heldOutLabelled: number;
  /** Cases that are in no figure, and why. */
  leftOut: string[];
}

export function readRubricView(rubricContext: RubricContext): RubricView {
  const { table, tuning } = readScoresWithLive(rubricContext);
  return {
    ...tuning,
    ...rubricContext.draft,
    judge: rubricContext.judge.settings,
    judges: readJudges(rubricContext.repo).judges,
    allSets: listSets(rubricContext.repo),
    recorded: table.recorded,
    stale: table.stale,
    heldOut: table.rows.length - tuning.rows.length,
    heldOutLabelled: table.rows.filter(({ split, label }) => split === "holdout" && label !== null).length,
    leftOut: describeLeftOut(rubricContext, wordingsOf(rubricContext)),
  };
}

export interface Estimates {
  all: Estimate;
  byVariant: Record<string, Estimate>;
}

export function readEstimates(rubricContext: RubricContext): Estimates {
  const request = scoreRequestOf(rubricContext);
  const plan = planScoring(request);
  const byVariant = rubricContext.draft.rubric.variants.map(({ id }) => {
    const wording = request.wordings.find((each) => each.id === id);
    const own = wording ? planOfOne(request, plan, wording) : { requests: [], scores: 0, cached: 0 };
    return [id, estimateOf(request, own)];
  });
  return { all: estimateOf(request, plan), byVariant: Object.fromEntries(byVariant) };
}

export type CaseView = Omit<LabelledCase, "state"> & ScoredSubject & { live?: VariantScore };

/** One case under every variant. A holdout case comes without its scores. */
export async function readCaseView(rubricContext: RubricContext, id: string): Promise<CaseView> {
  const { state, context, ...found } = findCase(rubricContext, id);
  function under(variants?: string[]): Promise<ScoredSubject> {
    const request = { ...scoreRequestOf(rubricContext, { variants }), items: [{ id, state, context }] };
    const judged = readScoredSubjects(request)[0] as ScoredSubject;
    return withComputedScores(judged, variantsOf(rubricContext, variants), { state, id: found.row.id });
  }
  if (found.row.split === "holdout") return { ...found, ...(await under()), scores: [] };
  const isLive = readLiveWording(rubricContext.repo, rubricContext.draft.name) !== null;
  return { ...found, ...(await under()), live: isLive ? (await under([LIVE])).scores[0] : undefined };
}
