import type { CaseRow } from "@/lib/cases/labelled-cases";

export const QUEUE_REASONS = {
  suggested: "history suggests a label",
  "likely-bad": "it looks the most like a bad case",
  contradicted: "its score contradicts its label",
  disagreement: "the variants disagree",
  close: "it is a close call",
  random: "it was drawn at random",
  model: "only a model has labelled it",
};

export interface QueueEntry {
  id: string;
  reason: keyof typeof QUEUE_REASONS;
}

export function isChosenByScore({ reason }: Partial<QueueEntry>): boolean {
  return reason !== undefined && !["suggested", "random", "model"].includes(reason);
}

/** How many cases have been dealt with. The queue's turns count from it, so its mix holds for someone who always takes the head. */
export function countServed(rows: readonly CaseRow[]): number {
  return rows.filter(({ personLabel, modelLabel, synthetic }) => !synthetic && (personLabel || modelLabel))
    .length;
}
