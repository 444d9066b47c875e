import { type KeyboardEvent, type PointerEvent, type ReactNode, useRef } from "react";
import type { PassRule } from "@/lib/base/stats/verdict";
import { formatThreshold } from "@/lib/base/text/format";
import { PLOT } from "./distribution";

interface Props extends PassRule {
  suggested?: number;
  /** Without this the line only shows where the threshold is. */
  control?: {
    label: string;
    onDrag: (threshold: number) => void;
    onSet: (threshold: number) => void;
  };
}

const STEPS: Record<string, number> = {
  ArrowLeft: -0.01,
  ArrowDown: -0.01,
  ArrowRight: 0.01,
  ArrowUp: 0.01,
  PageDown: -0.1,
  PageUp: 0.1,
  Home: -1,
  End: 1,
};

const onAxis = (value: number) => Number(Math.min(1, Math.max(0, value)).toFixed(3));
const at = (value: number) => `${value * 100}%`;

/** Lies over a distribution, so that dragging it draws no bar again. */
export function ThresholdLine({ threshold, passWhen, suggested, control }: Props): ReactNode {
  const plot = useRef<HTMLDivElement>(null);
  const grab = useRef<{ x: number; from: number }>(null);

  function draggedTo({ clientX }: PointerEvent): number | undefined {
    if (!grab.current || !plot.current || clientX === grab.current.x) return undefined;
    return onAxis(grab.current.from + (clientX - grab.current.x) / plot.current.clientWidth);
  }

  function release(event: PointerEvent): void {
    const from = grab.current?.from;
    const to = draggedTo(event) ?? from;
    grab.current = null;
    if (to !== undefined && (to !== from || threshold !== from)) control?.onSet(to);
  }

  function nudge(event: KeyboardEvent): void {
    const step = STEPS[event.key];
    if (step === undefined) return;
    event.preventDefault();
    control?.onSet(onAxis(threshold + (event.shiftKey ? step / 10 : step)));
  }

  return (
    <div ref={plot} className="pointer-events-none absolute" style={PLOT}>
      <div
        className="absolute inset-y-0 bg-ink/5"
        style={passWhen ? { left: 0, width: at(threshold) } : { right: 0, left: at(threshold) }}
      />
      {suggested !== undefined && (
        <div
          className="absolute inset-y-0 border-l border-dashed border-muted"
          style={{ left: at(suggested) }}
        />
      )}
      <div className="absolute inset-y-0 w-0.5 -translate-x-1/2 bg-accent" style={{ left: at(threshold) }} />
      {control && (
        <div
          role="slider"
          tabIndex={0}
          aria-label={control.label}
          aria-valuemin={0}
          aria-valuemax={1}
          aria-valuenow={threshold}
          title="Drag, or use the arrow keys (with Shift for finer steps)"
          className="group pointer-events-auto absolute -top-5 bottom-0 flex w-2.5 -translate-x-1/2 cursor-ew-resize touch-none items-start justify-center outline-none select-none"
          style={{ left: at(threshold) }}
          onKeyDown={nudge}
          onPointerDown={(event) => {
            if (event.button !== 0) return;
            event.currentTarget.setPointerCapture(event.pointerId);
            grab.current = { x: event.clientX, from: threshold };
          }}
          onPointerMove={(event) => {
            const to = draggedTo(event);
            if (to !== undefined) control.onDrag(to);
          }}
          onPointerUp={release}
          onPointerCancel={() => {
            if (grab.current) control.onSet(threshold);
            grab.current = null;
          }}
        >
          <span className="rounded bg-accent px-1.5 font-mono text-xs leading-5 font-semibold text-surface ring-accent ring-offset-2 ring-offset-surface group-focus-visible:ring-2">
            {formatThreshold(threshold)}
          </span>
        </div>
      )}
    </div>
  );
}
