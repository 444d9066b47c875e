import type { ReactNode } from "react";
import {
  Bar,
  CartesianGrid,
  ComposedChart,
  ErrorBar,
  Line,
  ReferenceLine,
  Tooltip,
  XAxis,
  YAxis,
} from "recharts";
import { ChartTip } from "@/components/charts/chart-tip";
import { AXIS_STYLE, GRID, TICK_STYLE, UNIT_CHART } from "@/components/charts/unit-axes";
import { describeFigure, type Figure, FORMATS, measuredValue } from "@/lib/monitor/scoreboard/measures";
import type { Week } from "@/lib/monitor/scoreboard/read-scoreboard";
import type { Tally } from "@/lib/monitor/scoreboard/tally";

/** Short enough for the axis. */
const TICKS = {
  ...FORMATS,
  dollars: (dollars: number) => `$${Number(dollars.toPrecision(3))}`,
  ms: (ms: number) => `${Number((ms / 1000).toPrecision(3))} s`,
};

interface Props {
  measure: Figure;
  weeks: Week[];
  /** Null for all versions together. */
  version: number | null;
  limit?: number;
}

function pointOf(measure: Figure, { week, covered }: Week, tally: Tally | undefined) {
  const value = tally?.checks ? measuredValue(measure, tally) : null;
  const found = tally && measure.read(tally);
  const range =
    found && typeof found === "object" && value !== null
      ? found.interval.map((end) => Math.abs(end - value))
      : null;
  const figure = tally?.checks ? describeFigure(measure, tally) : "no checks";
  return { week, value, range, tip: `${week}: ${figure}${covered ? "" : ", log incomplete"}` };
}

function WeekTip({ payload }: { payload?: readonly { payload?: { tip: string } }[] }): ReactNode {
  const tip = payload?.[0]?.payload?.tip;
  return tip && <ChartTip>{tip}</ChartTip>;
}

export function tallyOf(week: Week, version: number | null): Tally | undefined {
  return version === null ? week.total : week.versions.find((each) => each.version === version);
}

export function WeekChart({ measure, weeks, version, limit }: Props): ReactNode {
  const points = weeks.map((week) => pointOf(measure, week, tallyOf(week, version)));
  if (points.every(({ value }) => value === null))
    return (
      <p className="flex h-36 items-center justify-center text-muted">Nothing to measure in these weeks.</p>
    );
  const { unit, title } = measure;

  return (
    <ComposedChart
      {...UNIT_CHART}
      style={{ width: "100%", height: 144 }}
      margin={{ top: 16, right: 8, bottom: 0, left: 0 }}
      data={points}
      aria-label={`${title}, week by week`}
    >
      <CartesianGrid {...GRID} vertical={false} />
      <XAxis
        {...AXIS_STYLE}
        dataKey="week"
        scale="band"
        height={20}
        tickFormatter={(week: string) => week.slice(5)}
      />
      <YAxis {...AXIS_STYLE} width={46} tickFormatter={TICKS[unit]} allowDecimals={unit !== "count"} />
      <Tooltip content={WeekTip} isAnimationActive={false} filterNull={false} />
      {unit === "share" || unit === "ms" ? (
        <Line
          dataKey="value"
          stroke="var(--color-accent)"
          strokeWidth={2}
          dot={{ r: 2.5, fill: "var(--color-accent)" }}
          isAnimationActive={false}
        >
          {unit === "share" && (
            <ErrorBar
              dataKey="range"
              width={3}
              strokeWidth={1}
              stroke="var(--color-muted)"
              isAnimationActive={false}
            />
          )}
        </Line>
      ) : (
        <Bar
          dataKey="value"
          fill="var(--color-accent)"
          fillOpacity={0.7}
          maxBarSize={22}
          isAnimationActive={false}
        />
      )}
      {weeks.map(
        ({ week, released }) =>
          released.length > 0 && (
            <ReferenceLine
              key={week}
              x={week}
              stroke="var(--color-ink)"
              strokeDasharray="1 3"
              label={{
                ...TICK_STYLE,
                position: "top",
                value: [...new Set(released.map((each) => `v${each.version}`))].join(" "),
              }}
            />
          ),
      )}
      {limit !== undefined && (
        <ReferenceLine
          y={limit}
          ifOverflow="extendDomain"
          stroke="var(--color-bad)"
          strokeDasharray="5 3"
          label={{ ...TICK_STYLE, fill: "var(--color-bad)", position: "insideBottomLeft", value: "limit" }}
        />
      )}
    </ComposedChart>
  );
}
