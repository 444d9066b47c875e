import type { GateStatus } from "../check-result";

export interface GateOutcome {
  status: GateStatus;
  /** What it found, in one line. */
  headline: string;
  output?: string;
  path?: string;
  line?: number;
}

export function unknown(headline: string, output?: string): GateOutcome {
  return { status: "unknown", headline, output };
}

/** A failure is certain whatever else is unknown. */
export function worstStatus(statuses: readonly GateStatus[]): GateStatus {
  return (["fail", "unknown"] as const).find((status) => statuses.includes(status)) ?? "pass";
}
