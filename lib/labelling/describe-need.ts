import { formatPercent, plural } from "@/lib/base/text/format";
import type { Need } from "./set-report";

export function describeNeed({ rubric, cap, label, needed, missing }: Need): string {
  const [kind, errors] = label === "pass" ? ["good", "false rejections"] : ["bad", "misses"];
  const aim = `To promise at most ${formatPercent(cap)} ${errors}, ${rubric} needs at least ${plural(needed, `${kind} case`)} in each split`;
  if (missing.tune + missing.holdout === 0) return `${aim}, and has them.`;
  const way = missing.holdout > 0 ? " Only imported cases reach the holdout; pasted ones never do." : "";
  return `${aim}: ${missing.tune} more to tune on and ${missing.holdout} more in the holdout.${way}`;
}
