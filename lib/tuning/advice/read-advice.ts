import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { calibrate, type Tuning } from "../calibrate";
import { readTuning } from "../read-tuning";
import { type Advice, advise } from "./advise";

export function readAdvice(
  rubricContext: RubricContext,
  tuning: Tuning = readTuning(rubricContext),
  threshold?: number,
): Advice {
  const { rubric } = rubricContext.draft;
  const { isMatcher } = capabilitiesOf(rubricContext.judge.settings);
  return advise(rubric, tuning, calibrate(rubric.variants, tuning, { threshold }), isMatcher);
}
