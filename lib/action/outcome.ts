import type { CheckResult, Verdict } from "@/lib/checks/check-result";
import type { Risk } from "@/lib/checks/risk";

/** What one run of the action has to say. */
export interface ActionOutcome {
  /** Without those of rubrics in shadow, which are only logged. */
  results: CheckResult[];
  /** Why there are no results, when there are none. */
  emptyReason: string;
  warnings: string[];
  /** Absent unless a merge rubric that is out of shadow applies. */
  risk?: Risk;
}

/** The worst verdict. One that is missing outranks an advisory, so that it is never hidden. */
export function verdictOf({ results }: ActionOutcome): Verdict | "none" {
  const worstFirst = ["fail", "unchecked", "advisory", "pass"] as const;
  return worstFirst.find((verdict) => results.some((result) => result.verdict === verdict)) ?? "none";
}
