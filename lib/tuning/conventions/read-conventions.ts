import type { PassRule } from "@/lib/base/stats/verdict";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { findVariant } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { readLiveWording } from "@/lib/rubrics/versions";
import { computedOf, type RubricContext, variantsOf } from "@/lib/scoring/rubric-context";
import { workingThreshold } from "../calibrate";
import { readTuning } from "../read-tuning";
import { type Convention, findConventions } from "./find-conventions";
import { hardestFirst } from "./hardness";
import { readTuneScores, readTuneSet } from "./tune-cases";

export interface Conventions {
  conventions: Convention[];
  model: string | null;
  threshold: number;
  /** Labelled tune cases with a score under this wording, and without. */
  scored: number;
  unscored: number;
  restsOnMutants: boolean;
}

/** The rule that turns a variant's scores, or the live version's, into verdicts today. */
export function workingRule(rubricContext: RubricContext, id: string): PassRule {
  const live = id === LIVE ? readLiveWording(rubricContext.repo, rubricContext.draft.name) : null;
  if (live) return { passWhen: live.passWhen, threshold: live.threshold };
  const { threshold } = workingThreshold(findVariant(rubricContext.draft, id), readTuning(rubricContext));
  return { passWhen: rubricContext.draft.rubric.passWhen, threshold };
}

/** From cached scores: the judge is asked nothing. */
export function readConventions(rubricContext: RubricContext, id: string, limit = 8): Conventions {
  const variants = variantsOf(rubricContext, [id]);
  const question = variants[0]?.question ?? { statement: "", trueWhen: [], falseWhen: [] };
  const { cases, restsOnMutants } = readTuneSet(rubricContext);
  const { model, scores } = readTuneScores(rubricContext, variants);
  const rule = workingRule(rubricContext, id);
  const scored = hardestFirst(cases, scores[0] ?? new Map(), rule);
  const { isMatcher } = capabilitiesOf(rubricContext.judge.settings);
  return {
    conventions: findConventions(scored, { question, ...rule, isMatcher }, limit),
    model: computedOf(rubricContext, [id])[0]?.name ?? model,
    threshold: rule.threshold,
    scored: scored.length,
    unscored: cases.length - scored.length,
    restsOnMutants,
  };
}
