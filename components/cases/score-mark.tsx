import clsx from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { type PassRule, passes } from "@/lib/stats/verdict";
import { formatScore, formatThreshold } from "@/lib/text/format";

/** A score on its 0 to 1 line, with the threshold and the verdict. */
export function ScoreMark({
  score,
  error,
  rule,
}: {
  score: number | null;
  error?: string | null;
  rule: PassRule;
}): ReactNode {
  if (score === null)
    return (
      <span className={error ? "text-bad" : "text-muted"}>
        {error ? `Error: ${error}` : "Not scored yet"}
      </span>
    );
  const isPass = passes(score, rule);
  const at = (value: number) => `${value * 100}%`;
  return (
    <span
      className="flex min-w-0 flex-1 items-center gap-3"
      title={`Threshold ${formatThreshold(rule.threshold)}`}
    >
      <span className="font-mono font-semibold">{formatScore(score)}</span>
      <span aria-hidden className="relative h-1.5 min-w-12 flex-1 rounded-full bg-line">
        <span className="absolute -top-1 h-3.5 w-0.5 bg-ink" style={{ left: at(rule.threshold) }} />
        <span
          className={clsx(
            "absolute -top-0.5 size-2.5 -translate-x-1/2 ring-2 ring-surface",
            isPass ? "rounded-full bg-good" : "bg-bad",
          )}
          style={{ left: at(score) }}
        />
      </span>
      <span className="flex w-14 justify-end">
        <Badge tone={isPass ? "good" : "bad"}>{isPass ? "passes" : "fails"}</Badge>
      </span>
    </span>
  );
}
