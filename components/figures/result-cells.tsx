import type { ReactNode } from "react";
import type { Range, Rate } from "@/lib/base/stats/bounds";
import { formatCount, formatScore } from "@/lib/base/text/format";
import { rangeText } from "@/lib/tuning/figures/describe";
import type { Results } from "@/lib/tuning/figures/results";

export const RESULTS_HEAD = [
  <span
    key="auc"
    title="AUC: the chance that a good case is nearer to passing than a bad one. 0.5 is a coin toss."
  >
    Ranking (AUC)
  </span>,
  "False rejections",
  "Misses",
];

function Ranged({ value, range }: { value: string; range: string }): ReactNode {
  return (
    <>
      {value} <span className="text-xs text-muted">({range})</span>
    </>
  );
}

export function rateCell({ count, of, interval }: Rate): ReactNode {
  return of === 0 ? (
    "–"
  ) : (
    <Ranged value={`${formatCount(count)} of ${formatCount(of)}`} range={rangeText(interval)} />
  );
}

/** On an axis from 0 to 1 with a tick at chance, so that rows can be compared by eye. */
function IntervalBar({ value, range: [low, high] }: { value: number; range: Range }): ReactNode {
  return (
    <svg aria-hidden="true" width={96} height={12} className="mr-2 inline overflow-visible">
      <line x1="0" x2="100%" y1={6} y2={6} stroke="var(--color-line)" />
      <line x1="50%" x2="50%" y1={1} y2={11} stroke="var(--color-muted)" />
      <line
        x1={`${low * 100}%`}
        x2={`${high * 100}%`}
        y1={6}
        y2={6}
        stroke="var(--color-accent)"
        strokeWidth={2}
      />
      <circle cx={`${value * 100}%`} cy={6} r={3} fill="var(--color-accent)" />
    </svg>
  );
}

export function resultCells({ auc, aucInterval, falseRejections, misses }: Results): ReactNode[] {
  const ranking =
    auc === null || aucInterval === null ? (
      "–"
    ) : (
      <>
        <IntervalBar value={auc} range={aucInterval} />
        <Ranged value={formatScore(auc)} range={aucInterval.map((end) => end.toFixed(2)).join(" to ")} />
      </>
    );
  return [ranking, rateCell(falseRejections), rateCell(misses)];
}
