import type { ReactNode } from "react";
import { useApi } from "@/components/api/use-api";
import { LabelBadge } from "@/components/cases/label-badge";
import { formatScore } from "@/lib/base/text/format";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { QUEUE_REASONS, type QueueEntry } from "@/lib/labelling/queue-entry";

interface Props {
  row: CaseRow;
  rubric?: string;
  reason?: QueueEntry["reason"];
}

/** The label that was just saved. Only now are its scores asked for, and why it was offered. */
export function LastLabel({ row, rubric, reason }: Props): ReactNode {
  const found = useApi("/rubrics/[name]/case", rubric ? { name: rubric, query: { id: row.id } } : null).data;
  const scores = found?.scores.filter(({ score }) => score !== null) ?? [];
  return (
    <section aria-label="Last label" className="flex flex-col gap-2 border-t p-4">
      <p className="flex items-center gap-2 font-medium">
        Saved as <LabelBadge label={row.label} />
      </p>
      <p className="line-clamp-2 wrap-anywhere">{row.headline}</p>
      {reason && <p className="text-xs text-muted">Why it came up: {QUEUE_REASONS[reason]}.</p>}
      {row.split === "holdout" && (
        <p className="text-xs text-muted">It is in the holdout, so its scores stay hidden.</p>
      )}
      {scores.map(({ variant, score }) => (
        <p key={variant} className="flex justify-between gap-2 font-mono text-xs">
          <span className="truncate">{variant}</span> {formatScore(score)}
        </p>
      ))}
      {scores.length > 0 && (
        <p className="text-xs text-muted wrap-anywhere">
          Scored by {[...new Set(scores.map(({ scorer }) => scorer ?? found?.model))].join("; ")}
        </p>
      )}
    </section>
  );
}
