import type { VariantScore } from "@/lib/scoring/scored-subject";
import type { CaseView } from "@/lib/tuning/rubric-view";

/** A case's score under one of the draft's variants, or under the live version. */
export function scoreUnder({ scores, live }: CaseView, variant: string): VariantScore | undefined {
  return [...scores, live].find((each) => each?.variant === variant);
}
