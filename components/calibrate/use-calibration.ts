import { useMemo } from "react";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { type Calibration, calibrate } from "@/lib/tuning/calibrate";
import type { RubricView } from "@/lib/tuning/rubric-view";

/** The figures of the draft on screen. Typing changes none of them until it is scored, so it works none out again. */
export function useCalibration(view: RubricView, rubric: Rubric): Calibration {
  const settings = JSON.stringify([
    rubric.passWhen,
    rubric.target,
    rubric.variants.map(({ id, threshold, thresholdModel }) => [id, threshold, thresholdModel]),
  ]);
  // biome-ignore lint/correctness/useExhaustiveDependencies: `settings` stands for the part of `rubric` that matters
  return useMemo(() => calibrate(rubric.variants, { ...view, rubric }), [view, settings]);
}
