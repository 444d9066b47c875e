import type { ReactNode } from "react";
import { ReferenceLine, Scatter, ScatterChart, type ScatterShapeProps, XAxis, YAxis } from "recharts";
import { DIAGONAL, TICK_STYLE, UNIT_AXIS, UNIT_CHART } from "@/components/charts/unit-axes";
import { valueFor } from "@/lib/base/stats/figures";
import type { ScoreRow } from "@/lib/scoring/score-table";
import { countedRows } from "@/lib/tuning/counted-rows";
import { type Comparison, verdictsDiffer } from "@/lib/tuning/review/review-lists";

const POINTS_DRAWN = 500;

const AXIS = { ...UNIT_AXIS, ticks: [0, 0.5, 1] };

interface Props {
  rows: readonly ScoreRow[];
  comparison: Comparison;
  currentId: string | undefined;
  onOpen: (id: string) => void;
}

interface Point {
  row: ScoreRow;
  x: number;
  y: number;
  hasFlipped: boolean;
}

/** One wording's scores against the other's. What is off the diagonal has moved. */
export function MovedScatter({ rows, comparison, currentId, onOpen }: Props): ReactNode {
  const { variant, against } = comparison;
  const points = countedRows(rows).flatMap((row): Point | [] => {
    const [x, y] = [valueFor(row.scores, against.id), valueFor(row.scores, variant.id)];
    return x === undefined || y === undefined || !row.label
      ? []
      : { row, x, y, hasFlipped: verdictsDiffer(row, comparison) };
  });
  const weight = ({ row, hasFlipped, x, y }: Point) =>
    Number(row.id === currentId) * 4 + Number(hasFlipped) * 2 + Math.abs(x - y);
  const drawn = points.toSorted((a, b) => weight(a) - weight(b)).slice(-POINTS_DRAWN);

  function mark({ cx = 0, cy = 0, payload }: ScatterShapeProps): ReactNode {
    const { row, hasFlipped } = payload as Point;
    const tip = row.label === "pass" ? -4 : 4;
    return (
      <g className="cursor-pointer" opacity={hasFlipped || row.id === currentId ? 1 : 0.45}>
        <title>{row.headline}</title>
        <path
          d={`M${cx} ${cy + tip}l4 ${-tip * 1.7}h-8z`}
          fill={`var(--color-${row.label === "pass" ? "good" : "bad"})`}
        />
        {row.id === currentId && (
          <circle cx={cx} cy={cy} r={7} fill="none" stroke="var(--color-ink)" strokeWidth={1.5} />
        )}
      </g>
    );
  }

  return (
    <figure className="shrink-0 border-t bg-surface px-2 pt-1.5">
      <figcaption className="px-1 text-xs text-muted wrap-anywhere">
        A pale mark kept its verdict.
        {drawn.length < points.length && ` The ${POINTS_DRAWN} that moved most.`}
      </figcaption>
      <ScatterChart
        {...UNIT_CHART}
        aria-label={`Scores of ${points.length} cases under ${variant.title} and ${against.title}`}
        style={{ width: "100%", height: "clamp(200px, 28vh, 340px)" }}
        margin={{ top: 8, right: 8, bottom: 0, left: 0 }}
      >
        <XAxis
          dataKey="x"
          height={36}
          label={{ ...TICK_STYLE, value: against.title, position: "insideBottom" }}
          {...AXIS}
        />
        <YAxis
          dataKey="y"
          width={40}
          label={{ ...TICK_STYLE, value: variant.title, angle: -90, dx: -13 }}
          {...AXIS}
        />
        <ReferenceLine segment={DIAGONAL.segment} stroke="var(--color-line)" />
        <ReferenceLine x={against.rule.threshold} stroke="var(--color-accent)" strokeDasharray="3 3" />
        <ReferenceLine y={variant.rule.threshold} stroke="var(--color-accent)" strokeDasharray="3 3" />
        <Scatter
          data={drawn}
          shape={mark}
          isAnimationActive={false}
          onClick={({ payload }) => onOpen((payload as Point).row.id)}
        />
      </ScatterChart>
    </figure>
  );
}
