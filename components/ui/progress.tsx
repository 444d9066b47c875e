import type { ReactNode } from "react";
import { Button } from "./button";

interface Props {
  done?: number;
  total?: number | null;
  onCancel: () => void;
  children: string;
}

export function Progress({ done = 0, total, onCancel, children }: Props): ReactNode {
  return (
    <div className="flex items-center gap-2">
      <div
        role="progressbar"
        aria-label={children}
        aria-valuenow={total ? done : undefined}
        aria-valuemax={total ?? undefined}
        className="h-1.5 w-28 shrink-0 overflow-hidden rounded-full bg-line"
      >
        <div
          className={total ? "h-full bg-accent transition-[width]" : "h-full animate-pulse bg-accent/40"}
          style={{ width: total ? `${(100 * done) / total}%` : "100%" }}
        />
      </div>
      <span className="text-muted tabular-nums">{children}</span>
      <Button onClick={onCancel}>Cancel</Button>
    </div>
  );
}
