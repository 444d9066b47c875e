export const OUTCOMES = {
  fixed: "fixed",
  committed: "committed anyway",
  disputed: "disputed",
  abandoned: "abandoned",
  open: "still open",
};
export type Outcome = keyof typeof OUTCOMES;
