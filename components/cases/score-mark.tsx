import clsx from "clsx";
import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import { type PassRule, passes } from "@/lib/base/stats/verdict";
import { formatScore, formatThreshold } from "@/lib/base/text/format";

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
    <span className="flex min-w-0 flex-1 items-center gap-3">
      <span className="font-mono font-semibold">{formatScore(score)}</span>
      <span className="relative my-3.5 h-1.5 min-w-12 flex-1 rounded-full bg-line">
        <span
          className="absolute -top-0.75 flex -translate-x-1/2 flex-col items-center"
          style={{ left: at(rule.threshold) }}
        >
          <span className="h-3 w-0.5 bg-ink" />
          <span className="font-mono text-[10px] leading-3 font-normal text-muted">
            <span className="sr-only">against a threshold of </span>
            {formatThreshold(rule.threshold)}
          </span>
        </span>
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
