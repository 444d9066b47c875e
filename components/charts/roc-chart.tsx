import type { ReactNode } from "react";
import { CartesianGrid, Line, LineChart, ReferenceDot, ReferenceLine, XAxis, YAxis } from "recharts";
import type { RocPoint } from "@/lib/base/stats/error-curve";
import { formatPercent } from "@/lib/base/text/format";
import { bottomAxis, DIAGONAL, GRID, SHARE_AXIS, UNIT_CHART } from "./unit-axes";

export function RocChart({ roc, working }: { roc: RocPoint[]; working: RocPoint }): ReactNode {
  const label = `Bad cases caught against good cases rejected: ${formatPercent(working.caught)} for ${formatPercent(working.rejected)} at the working threshold`;
  return (
    <LineChart {...UNIT_CHART} data={roc} aria-label={label}>
      <CartesianGrid {...GRID} />
      <XAxis dataKey="rejected" tickFormatter={formatPercent} {...bottomAxis("Good cases rejected")} />
      <YAxis {...SHARE_AXIS} />
      <ReferenceLine {...DIAGONAL} />
      <Line
        dataKey="caught"
        stroke="var(--color-ink)"
        strokeWidth={2}
        dot={false}
        activeDot={false}
        isAnimationActive={false}
      />
      <ReferenceDot
        x={working.rejected}
        y={working.caught}
        r={5}
        fill="var(--color-accent)"
        stroke="var(--color-surface)"
      />
    </LineChart>
  );
}
