/** What a verdict did at the time. */
export type Effect = "stopped" | "warned" | "review" | "waived" | "logged";

export type RejectionOutcome =
  "fixed" | "passed" | "committed" | "disputed" | "abandoned" | "open" | "unknown";

export interface Outcome {
  outcome: RejectionOutcome;
  /** The later verdict that passed it, once repaired. */
  fixedBy?: string;
  /** The version that passed it as it was. */
  passedIn?: number;
  commit?: string;
}

const EFFECTS: Record<Effect, { once: string; again: string; committed: string }> = {
  stopped: { once: "stopped", again: "bounced", committed: "committed anyway" },
  warned: { once: "warned, and let through", again: "warned", committed: "committed with a warning" },
  review: { once: "asked for review", again: "flagged", committed: "committed, needing review" },
  waived: { once: "waived", again: "waived", committed: "committed with a waiver" },
  logged: { once: "only logged", again: "logged", committed: "committed; nobody was stopped" },
};

export function describeEffect(effect: Effect, times = 1): string {
  return times > 1 ? `${EFFECTS[effect].again} ${times} times` : EFFECTS[effect].once;
}

export function describeOutcome({
  outcome,
  passedIn,
  version,
  effect,
}: Outcome & { version: number; effect: Effect }): string {
  if (outcome === "committed") return EFFECTS[effect].committed;
  if (outcome === "passed")
    return passedIn === version ? "passed on a later check" : `passed under v${passedIn}`;
  return outcome === "open" ? "still open" : outcome;
}
