import type { ReactNode } from "react";

export function ChartTip({ children }: { children: ReactNode }): ReactNode {
  return <div className="rounded border bg-surface px-2 py-1 text-xs shadow-md">{children}</div>;
}
