import type { ReactNode } from "react";
import { Bar, BarChart, CartesianGrid, ReferenceArea, ReferenceLine, Tooltip, XAxis, YAxis } from "recharts";
import { BIN_COUNT, binRange, histogram } from "@/lib/base/stats/histogram";
import { formatThreshold } from "@/lib/base/text/format";
import type { LiveScores } from "@/lib/monitor/drift/live-scores";
import { ChartTip } from "./chart-tip";
import { bottomAxis, GRID, TICK_STYLE, UNIT_CHART } from "./unit-axes";

interface Bin {
  bin: number;
  middle: number;
  count: number;
}

function BinTip({ payload }: { payload?: readonly { payload?: Bin }[] }): ReactNode {
  const found = payload?.[0]?.payload;
  return found && <ChartTip>{`${binRange(found.bin)}: ${found.count}`}</ChartTip>;
}

interface Props extends Pick<LiveScores, "threshold" | "pileUp"> {
  label: string;
  scores: number[];
  fill: string;
}

/** One set of scores, with the threshold and the band just on its passing side. */
export function LiveChart({ label, scores, fill, threshold, pileUp }: Props): ReactNode {
  const bins = histogram(scores).map((count, bin): Bin => ({ bin, middle: (bin + 0.5) / BIN_COUNT, count }));
  return (
    <BarChart
      {...UNIT_CHART}
      aria-label={label}
      style={{ width: "100%", height: 170 }}
      margin={{ ...UNIT_CHART.margin, top: 18 }}
      data={bins}
      barSize={`${88 / BIN_COUNT}%`}
    >
      <CartesianGrid {...GRID} vertical={false} />
      <XAxis dataKey="middle" {...bottomAxis("Score")} allowDataOverflow />
      <YAxis allowDecimals={false} width={36} tick={TICK_STYLE} tickSize={0} axisLine={false} />
      <ReferenceArea x1={pileUp.band[0]} x2={pileUp.band[1]} fill="var(--color-warn)" fillOpacity={0.15} />
      <Tooltip content={BinTip} cursor={false} isAnimationActive={false} />
      <Bar dataKey="count" fill={fill} isAnimationActive={false} />
      <ReferenceLine
        x={threshold}
        stroke="var(--color-ink)"
        label={{ value: `threshold ${formatThreshold(threshold)}`, position: "top", ...TICK_STYLE }}
      />
    </BarChart>
  );
}
