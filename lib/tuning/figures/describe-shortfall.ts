import { formatPercent } from "@/lib/base/text/format";
import type { ErrorCount } from "@/lib/rubrics/version-schema";

/** Why a count of errors promises too little. `kind` names a case of those that were counted. */
export function describeShortfall({ count, of, upperBound }: ErrorCount, kind: string): string {
  if (of === 0) return `it has no scored ${kind} to test that on`;
  return `with ${count} of ${of} there, the true rate could be as high as ${formatPercent(upperBound)}`;
}
