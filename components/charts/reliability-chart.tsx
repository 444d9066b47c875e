import type { ReactNode } from "react";
import {
  CartesianGrid,
  ErrorBar,
  ReferenceLine,
  Scatter,
  ScatterChart,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import type { ReliabilityBin } from "@/lib/base/stats/reliability";
import { rateText } from "@/lib/tuning/figures/describe";
import { ChartTip } from "./chart-tip";
import { bottomAxis, DIAGONAL, GRID, SHARE_AXIS, UNIT_CHART } from "./unit-axes";

const binText = (bin: ReliabilityBin) =>
  `Scores ${bin.from.toFixed(1)} to ${bin.to.toFixed(1)}: true of ${rateText(bin)}`;

function BinTip({ payload }: { payload?: readonly { payload?: ReliabilityBin }[] }): ReactNode {
  const bin = payload?.[0]?.payload;
  return bin && <ChartTip>{binText(bin)}</ChartTip>;
}

export function ReliabilityChart({ bins }: { bins: ReliabilityBin[] }): ReactNode {
  const points = bins.map((bin) => {
    const share = bin.count / bin.of;
    return { ...bin, share, whiskers: [share - bin.interval[0], bin.interval[1] - share] };
  });
  return (
    <ScatterChart {...UNIT_CHART} aria-label={bins.map(binText).join(". ")}>
      <CartesianGrid {...GRID} />
      <XAxis dataKey="meanScore" {...bottomAxis("Score")} />
      <YAxis dataKey="share" {...SHARE_AXIS} />
      <Tooltip content={BinTip} cursor={false} isAnimationActive={false} />
      <ReferenceLine {...DIAGONAL} />
      <Scatter data={points} fill="var(--color-accent)" isAnimationActive={false}>
        <ErrorBar
          dataKey="whiskers"
          direction="y"
          width={3}
          stroke="var(--color-accent)"
          isAnimationActive={false}
        />
      </Scatter>
    </ScatterChart>
  );
}
