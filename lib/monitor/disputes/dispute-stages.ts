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

const WITHOUT_WORDING: Partial<Record<Stage, string>> = {
  confirmed: "Edit the pattern, or label more cases like this one, until a variant gets it right.",
  drafted: "Publish that variant.",
};

export function nextStepOf(stage: Stage, live?: Approach): string {
  return ((live?.pattern || live?.learned) && WITHOUT_WORDING[stage]) || NEXT_STEPS[stage];
}

export const STALLED_AFTER_DAYS = 7;
