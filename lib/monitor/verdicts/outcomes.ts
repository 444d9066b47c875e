export const REJECTION_OUTCOMES = {
  fixed: "fixed",
  committed: "committed anyway",
  disputed: "disputed",
  abandoned: "abandoned",
  open: "still open",
};
export type RejectionOutcome = keyof typeof REJECTION_OUTCOMES;
