import { plural } from "@/lib/base/text/format";
import type { RuleResult } from "./label-by-rule";

export function describeRuleResult({ label, dryRun, matched, labelled, outranked }: RuleResult): string {
  const verb = label ? (dryRun ? "Would label" : "Labelled") : dryRun ? "Would clear" : "Cleared";
  const word = label ? ` ${label === "pass" ? "good" : "bad"}` : "";
  const kept = outranked > 0 ? ` A stronger source keeps the opposite label on ${outranked}.` : "";
  return `Matches ${plural(matched, "case")}. ${verb} ${labelled}${word}.${kept}`;
}
