import { formatDollars, formatDuration, plural } from "@/lib/base/text/format";
import type { Estimate } from "./estimate";

export function describeEstimate({ requests, tokens, cost, seconds }: Estimate): string {
  const price = cost === null ? "no price set" : cost === 0 ? "free" : formatDollars(cost);
  return `${plural(requests, "request")}, about ${plural(tokens, "token")}, ${price}, about ${formatDuration(seconds)}`;
}
