import { formatDollars, formatDuration, plural } from "@/lib/base/text/format";
import type { Estimate } from "./estimate";

/** In US dollars; null when the judge has no price set. */
export function describeCost(cost: number | null): string {
  return cost === null ? "no price set" : cost === 0 ? "free" : formatDollars(cost);
}

export function describeEstimate({ requests, tokens, cost, seconds }: Estimate): string {
  return `${plural(requests, "request")}, about ${plural(tokens, "token")}, ${describeCost(cost)}, about ${formatDuration(seconds)}`;
}
