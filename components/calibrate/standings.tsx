import clsx from "clsx";
import type { ReactNode } from "react";
import { Term } from "@/components/ui/term";
import { formatScore } from "@/lib/base/text/format";
import type { Calibration } from "@/lib/tuning/calibrate";

export const anchorOf = (variant: string): string => `variant-${variant}`;

/** The cards keep the file's order, so the leader is often off the screen. These lead to each, best first. */
export function Standings({ calibration: { variants, ranking } }: { calibration: Calibration }): ReactNode {
  if (ranking.order.length < 2) return null;
  return (
    <nav aria-label="Standings" className="flex flex-wrap items-center gap-1.5 text-xs">
      <span className="text-muted">
        Best first, by <Term of="AUC" />
      </span>
      {ranking.order.map((id, index) => {
        const figures = variants.find((each) => each.id === id);
        return (
          <a
            key={id}
            href={`#${anchorOf(id)}`}
            className={clsx(
              "flex h-6 items-center gap-2 rounded-md border px-2 font-mono",
              index === 0 ? "border-accent/50 bg-accent-soft" : "bg-surface hover:bg-raised",
            )}
          >
            {id} <span className="text-muted">{formatScore(figures?.ranked.auc)}</span>
          </a>
        );
      })}
    </nav>
  );
}
