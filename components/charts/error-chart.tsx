import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import type { CurvePoint } from "@/lib/base/stats/error-curve";
import type { PassRule } from "@/lib/base/stats/verdict";
import { formatScore } from "@/lib/base/text/format";
import { ChartTip } from "./chart-tip";
import { bottomAxis, GRID, SHARE_AXIS, UNIT_CHART } from "./unit-axes";

interface Props {
  curve: CurvePoint[];
  good: number;
  bad: number;
  rule: PassRule;
}

export function ErrorChart({ curve, good, bad, rule }: Props): ReactNode {
  const points = curve.map((point) => ({
    ...point,
    rejected: good > 0 ? point.falseRejections / good : null,
    missed: bad > 0 ? point.misses / bad : null,
  }));
  // A score on the threshold passes, which decides the side of a point that its step falls on.
  const line = {
    type: rule.passWhen ? "stepBefore" : "stepAfter",
    dot: false,
    strokeWidth: 2,
    isAnimationActive: false,
  } as const;

  function tip({ payload }: { payload?: readonly { payload?: CurvePoint }[] }): ReactNode {
    const point = payload?.[0]?.payload;
    return (
      point && (
        <ChartTip>
          At {formatScore(point.threshold)}: rejects {point.falseRejections} of {good} good, misses{" "}
          {point.misses} of {bad} bad
        </ChartTip>
      )
    );
  }

  return (
    <LineChart {...UNIT_CHART} data={points} aria-label="False rejections and misses at each threshold">
      <CartesianGrid {...GRID} />
      <XAxis dataKey="threshold" {...bottomAxis("Threshold")} />
      <YAxis {...SHARE_AXIS} />
      <Tooltip content={tip} isAnimationActive={false} />
      <ReferenceLine x={rule.threshold} stroke="var(--color-accent)" />
      <Line dataKey="rejected" stroke="var(--color-good)" {...line} />
      <Line dataKey="missed" stroke="var(--color-bad)" strokeDasharray="5 3" {...line} />
    </LineChart>
  );
}
