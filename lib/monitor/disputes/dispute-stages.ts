import type { Approach } from "@/lib/rubrics/approach";

export const STAGES = {
  recorded: "Recorded",
  confirmed: "Confirmed",
  drafted: "In a draft",
  published: "Published",
  seen: "Changed a verdict",
};
export type Stage = keyof typeof STAGES;

/** What moves a dispute on from each stage. */
const NEXT_STEPS: Record<Stage, string> = {
  recorded: "A person must confirm or overrule it.",
  confirmed: "Change a wording until it gets this case right, starting from the proposed line.",
  drafted: "Score that wording, and publish it.",
  published: "Check the same code again.",
  seen: "",
};

export function nextStepOf(stage: Stage, live?: Approach): string {
  if (!live?.pattern && !live?.learned) return NEXT_STEPS[stage];
  const mend = live.pattern
    ? "Edit the pattern until it gets this case right."
    : "Label or paste more cases like this one, or strike out what misleads the model, until it gets this one right.";
  return stage === "confirmed" ? mend : stage === "drafted" ? "Publish that variant." : NEXT_STEPS[stage];
}

export const STALLED_AFTER_DAYS = 7;
