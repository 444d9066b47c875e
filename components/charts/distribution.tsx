import { memo, type ReactNode, useId } from "react";
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import type { Label } from "@/lib/base/files/label-schema";
import { BIN_COUNT, binRange, histogram } from "@/lib/base/stats/histogram";
import type { ClassScores } from "@/lib/base/stats/separation";
import { plural } from "@/lib/base/text/format";
import { ChartTip } from "./chart-tip";
import { type Bin, distributionBins } from "./distribution-bins";
import { GRID, TICK_STYLE, UNIT_AXIS } from "./unit-axes";

/** Where the 0 to 1 axis lies inside the chart, for whatever is drawn over it. */
export const PLOT = { left: 38, right: 12, top: 4, bottom: 20 };

const TICKS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];

type Series = Label | "mutant";

interface Props {
  scores: ClassScores;
  height: number | "100%";
  /** Drawn hollow, under the real bad cases. */
  mutants?: number[];
  onPick?: (series: Series, bin: number) => void;
}

function BinTip({ payload }: { payload?: readonly { payload?: Bin }[] }): ReactNode {
  const found = payload?.[0]?.payload;
  return (
    found && (
      <ChartTip>
        {binRange(found.bin)}: {found.counts.good} good, {found.counts.bad} bad
        {found.counts.mutants > 0 && `, ${plural(found.counts.mutants, "mutant")}`}
      </ChartTip>
    )
  );
}

function DistributionChart({ scores, mutants = [], height, onPick }: Props): ReactNode {
  const hatch = useId();
  const { bins, above, below } = distributionBins(scores, mutants);
  const barOf = (series: Series) => ({
    stackId: "cases",
    isAnimationActive: false,
    cursor: onPick ? "pointer" : undefined,
    onClick: ({ payload }: { payload?: Bin }) => payload && onPick?.(series, payload.bin),
  });

  return (
    <BarChart
      responsive
      role="img"
      aria-label={`Scores of ${scores.good.length} good cases above the axis and ${scores.bad.length} bad cases below it`}
      accessibilityLayer={false}
      style={{ width: "100%", height }}
      data={bins}
      stackOffset="sign"
      barSize={`${92 / BIN_COUNT}%`}
      margin={{ top: PLOT.top, right: PLOT.right, bottom: 0, left: 0 }}
    >
      <defs>
        <pattern id={hatch} width={5} height={5} patternUnits="userSpaceOnUse" patternTransform="rotate(45)">
          <rect width={5} height={5} fill="var(--color-bad)" opacity={0.55} />
          <rect width={2.5} height={5} fill="var(--color-bad)" />
        </pattern>
      </defs>
      <XAxis {...UNIT_AXIS} dataKey="middle" allowDataOverflow ticks={TICKS} height={PLOT.bottom} />
      <YAxis
        domain={[-1, 1]}
        allowDataOverflow
        ticks={[-1, 0, 1]}
        interval={0}
        tickFormatter={(end: number) => String(end > 0 ? above : end < 0 ? below : 0)}
        tickMargin={5}
        width={PLOT.left}
        tick={TICK_STYLE}
        tickSize={0}
        axisLine={false}
        padding={{ top: 4, bottom: 4 }}
      />
      <CartesianGrid {...GRID} horizontal={false} />
      <Tooltip content={BinTip} cursor={false} isAnimationActive={false} wrapperStyle={{ zIndex: 5 }} />
      <Bar dataKey="good" className="good-bars" fill="var(--color-good)" {...barOf("pass")} />
      <Bar dataKey="bad" className="bad-bars" fill={`url(#${hatch})`} {...barOf("fail")} />
      {mutants.length > 0 && (
        <Bar
          dataKey="mutants"
          fill="var(--color-bad-soft)"
          stroke="var(--color-bad)"
          strokeOpacity={0.6}
          {...barOf("mutant")}
        />
      )}
      <ReferenceLine y={0} stroke="var(--color-muted)" />
    </BarChart>
  );
}

const countsOf = ({ scores, mutants = [] }: Props) =>
  [scores.good, scores.bad, mutants].map(histogram).join(" ");

/** Good cases above the axis and bad ones below. Drawn again only when a bar changes. */
export const Distribution = memo(
  DistributionChart,
  (a, b) =>
    a.height === b.height &&
    a.onPick === b.onPick &&
    ((a.scores === b.scores && a.mutants === b.mutants) || countsOf(a) === countsOf(b)),
);
