import type { PassRule } from "@/lib/base/stats/verdict";
import { findVariant } from "@/lib/rubrics/drafts";
import { LIVE } from "@/lib/rubrics/live-wording";
import { readLiveWording } from "@/lib/rubrics/versions";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { workingThreshold } from "./calibrate";
import { readTuning } from "./read-tuning";

/** The rule that turns a variant's scores, or the live version's, into verdicts today. */
export function workingRule(rubricContext: RubricContext, id: string): PassRule {
  const live = id === LIVE ? readLiveWording(rubricContext.repo, rubricContext.draft.name) : null;
  if (live) return { passWhen: live.passWhen, threshold: live.threshold };
  const { threshold } = workingThreshold(findVariant(rubricContext.draft, id), readTuning(rubricContext));
  return { passWhen: rubricContext.draft.rubric.passWhen, threshold };
}
