import type { LabelSource } from "@/lib/base/files/label-schema";
import type { Candidate } from "@/lib/cases/add-cases";
import type { LabelOutcome } from "../github/verdict-mapping";

/** What one source makes of a PR, and its evidence. */
export interface Ruling {
  outcome: LabelOutcome;
  note: string;
}

/** The ruling's label or suggestion, and the withdrawal of any earlier one that it no longer supports. */
export function labelsOf(source: LabelSource, { outcome, note }: Ruling): NonNullable<Candidate["labels"]> {
  const label = outcome === "none" ? null : outcome.endsWith("pass") ? "pass" : "fail";
  const isOffer = outcome.startsWith("suggest-");
  return [
    { label: isOffer ? null : label, source, note },
    { label: isOffer ? label : null, source, note, suggested: true },
  ];
}
