import { memo, type ReactNode, useId } from "react";
import { Bar, BarChart, CartesianGrid, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import type { Label } from "@/lib/cases/case-schema";
import { BIN_COUNT, binRange, histogram } from "@/lib/stats/histogram";
import type { ClassScores } from "@/lib/stats/separation";

/** Where the 0 to 1 axis lies inside the chart, for whatever is drawn over it. */
export const PLOT = { left: 30, right: 12, top: 4, bottom: 20 };

const TICKS = [0, 0.1, 0.2, 0.3, 0.4, 0.5, 0.6, 0.7, 0.8, 0.9, 1];
export const TICK_STYLE = { fill: "var(--color-muted)", fontSize: 11 };

type Series = Label | "mutant";

interface Props {
  scores: ClassScores;
  height: number;
  /** Drawn hollow, under the real bad cases. */
  mutants?: number[];
  onPick?: (series: Series, bin: number) => void;
}

interface Bin {
  bin: number;
  middle: number;
  good: number;
  bad: number;
  mutants: number;
}

export function ChartTip({ children }: { children: ReactNode }): ReactNode {
  return <div className="rounded border bg-surface px-2 py-1 text-xs shadow-md">{children}</div>;
}

function BinTip({ payload }: { payload?: readonly { payload?: Bin }[] }): ReactNode {
  const found = payload?.[0]?.payload;
  return (
    found && (
      <ChartTip>
        {binRange(found.bin)}: {found.good} good, {Math.abs(found.bad)} bad
        {found.mutants < 0 && `, ${-found.mutants} synthetic`}
      </ChartTip>
    )
  );
}

function DistributionChart({ scores, mutants = [], height, onPick }: Props): ReactNode {
  const hatch = useId();
  const [good, bad, made] = [histogram(scores.good), histogram(scores.bad), histogram(mutants)];
  const counts = { pass: good, fail: bad, mutant: made };
  const bins = good.map(
    (count, bin): Bin => ({
      bin,
      middle: (bin + 0.5) / BIN_COUNT,
      good: count,
      bad: -(bad[bin] ?? 0),
      mutants: -(made[bin] ?? 0),
    }),
  );
  const tallest = Math.max(2, ...good, ...bins.map((bin) => -bin.bad - bin.mutants));
  const barOf = (series: Series) => ({
    stackId: "cases",
    isAnimationActive: false,
    cursor: onPick ? "pointer" : undefined,
    // A lone case beside a tall bar must stay visible, and big enough to click.
    minPointSize: (_: unknown, index: number) => (counts[series][index] ? 4 : 0),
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
      <XAxis
        dataKey="middle"
        type="number"
        domain={[0, 1]}
        allowDataOverflow
        ticks={TICKS}
        height={PLOT.bottom}
        tick={TICK_STYLE}
        tickSize={3}
        stroke="var(--color-line)"
      />
      <YAxis
        domain={[-tallest, tallest]}
        ticks={[-tallest, 0, tallest]}
        interval={0}
        tickFormatter={(count: number) => String(Math.abs(count))}
        width={PLOT.left}
        tick={TICK_STYLE}
        tickSize={0}
        axisLine={false}
        padding={{ top: 4, bottom: 4 }}
      />
      <CartesianGrid horizontal={false} stroke="var(--color-line)" strokeOpacity={0.5} />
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
    (a.scores === b.scores ||
      (a.scores === b.scores && a.mutants === b.mutants) ||
      countsOf(a) === countsOf(b)),
);
