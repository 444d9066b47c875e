import { formatPercent } from "@/lib/base/text/format";

export const TICK_STYLE = { fill: "var(--color-muted)", fontSize: 11 };

export const AXIS_STYLE = { tick: TICK_STYLE, tickSize: 3, stroke: "var(--color-line)" };

export const UNIT_AXIS = {
  ...AXIS_STYLE,
  type: "number" as const,
  domain: [0, 1],
  ticks: [0, 0.25, 0.5, 0.75, 1],
};

/** The props that the charts of scores and shares, all from 0 to 1, have in common. */
export const UNIT_CHART = {
  responsive: true,
  role: "img",
  accessibilityLayer: false,
  style: { width: "100%", height: 220 },
  margin: { top: 10, right: 16, bottom: 0, left: 0 },
};

export const GRID = { stroke: "var(--color-line)", strokeOpacity: 0.5 };

export const DIAGONAL = {
  segment: [
    { x: 0, y: 0 },
    { x: 1, y: 1 },
  ] as const,
  stroke: "var(--color-muted)",
  strokeDasharray: "2 4",
};

export function bottomAxis(name: string): typeof UNIT_AXIS & { height: number; label: object } {
  return { ...UNIT_AXIS, height: 36, label: { value: name, position: "insideBottom", ...TICK_STYLE } };
}

export const SHARE_AXIS = { ...UNIT_AXIS, width: 40, tickFormatter: formatPercent };
