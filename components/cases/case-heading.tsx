import type { ReactNode } from "react";
import { Badge } from "@/components/ui/badge";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import { LabelBadge } from "./label-badge";

/** A case's label, and where it came from. */
export function CaseHeading({ row, origin, note }: Omit<LabelledCase, "state">): ReactNode {
  const facts = [
    row.place,
    origin.commit?.slice(0, 9),
    origin.author,
    origin.date?.slice(0, 10),
    `case ${row.id}`,
  ];
  return (
    <div className="flex shrink-0 flex-col gap-1 border-b bg-surface px-4 py-2">
      <div className="flex flex-wrap items-center gap-2">
        <LabelBadge label={row.label} source={row.source} />
        {row.pinned && <Badge tone="accent">pinned</Badge>}
        {row.split === "holdout" && (
          <Badge title="Kept apart from tuning, to test the version that you publish">holdout</Badge>
        )}
        <span className="min-w-0 text-xs text-muted wrap-anywhere">
          {[...new Set(facts)].filter(Boolean).join(" · ")}
        </span>
      </div>
      {note && <p className="line-clamp-4 whitespace-pre-line wrap-anywhere">{note}</p>}
    </div>
  );
}
