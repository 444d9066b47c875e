import { useMemo } from "react";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { type Advice, advise } from "@/lib/tuning/advice/advise";
import type { Calibration } from "@/lib/tuning/calibrate";
import type { RubricView } from "@/lib/tuning/rubric-view";

export function useAdvice(view: RubricView, calibration: Calibration): Advice {
  return useMemo(
    () => advise(view.rubric, view, calibration, capabilitiesOf(view.judge).isMatcher),
    [view, calibration],
  );
}
