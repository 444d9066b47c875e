export const STAGES = {
  recorded: "Recorded",
  confirmed: "Confirmed",
  drafted: "In a draft",
  published: "Published",
  seen: "Changed a verdict",
};
export type Stage = keyof typeof STAGES;

/** What moves a dispute on from each stage. */
export const NEXT_STEPS: Record<Stage, string> = {
  recorded: "A person must confirm or overrule it.",
  confirmed: "Change a wording until it gets this case right, starting from the proposed line.",
  drafted: "Score that wording, and publish it.",
  published: "Check the same code again.",
  seen: "",
};

export const STALLED_AFTER_DAYS = 7;
