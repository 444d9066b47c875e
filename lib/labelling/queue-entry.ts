/** In order of usefulness. */
export const QUEUE_REASONS = {
  suggested: "history suggests a label",
  contradicted: "the leading wording contradicts its label",
  disagreement: "the wordings disagree",
  close: "it is near the threshold",
  random: "drawn at random",
};

export interface QueueEntry {
  id: string;
  reason: keyof typeof QUEUE_REASONS;
}
