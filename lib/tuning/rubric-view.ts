import { findLabelledCase, type LabelledCase } from "@/lib/cases/labelled-cases";
import { listSets } from "@/lib/cases/read-set";
import { type JudgeSettings, readJudges } from "@/lib/judges/judge-settings";
import type { Draft } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { readLiveWording } from "@/lib/rubrics/versions";
import { type Estimate, estimateOf, planWork } from "@/lib/scoring/plan-run";
import { type Bench, workOf } from "@/lib/scoring/rubric-context";
import { readScoredSubjects, type ScoredSubject, type VariantScore } from "@/lib/scoring/scored-subject";
import type { Tuning } from "./calibrate";
import { readScoredSides } from "./scored-wordings";

/** What the tuning screens draw from. It holds no holdout score and no case's body. */
export interface RubricView extends Draft, Omit<Tuning, "rubric"> {
  judge: JudgeSettings;
  judges: JudgeSettings[];
  allSets: string[];
  recorded: number;
  stale: number;
  heldOut: number;
}

export function readRubricView(bench: Bench): RubricView {
  const { table, tuning } = readScoredSides(bench);
  return {
    ...tuning,
    ...bench.draft,
    judge: bench.judge.settings,
    judges: readJudges(bench.repo).judges,
    allSets: listSets(bench.repo),
    recorded: table.recorded,
    stale: table.stale,
    heldOut: table.rows.length - tuning.rows.length,
  };
}

export interface Estimates {
  all: Estimate;
  byVariant: Record<string, Estimate>;
}

export function readEstimates(bench: Bench): Estimates {
  const estimate = (variants?: string[]) => {
    const work = workOf(bench, { variants });
    return estimateOf(work, planWork(work));
  };
  return {
    all: estimate(),
    byVariant: Object.fromEntries(bench.draft.rubric.variants.map(({ id }) => [id, estimate([id])])),
  };
}

export type CaseView = Omit<LabelledCase, "state"> & ScoredSubject & { live?: VariantScore };

/** One case under every variant. A holdout case comes without its scores. */
export function readCaseView(bench: Bench, id: string): CaseView {
  const { state, ...found } = findLabelledCase(bench.repo, bench.draft.sets, id);
  const under = (variants?: string[]) =>
    readScoredSubjects({ ...workOf(bench, { variants }), items: [{ id, state }] })[0] as ScoredSubject;
  if (found.row.split === "holdout") return { ...found, ...under(), scores: [] };
  const live = readLiveWording(bench.repo, bench.draft.name) ? under([LIVE]).scores[0] : undefined;
  return { ...found, ...under(), live };
}
