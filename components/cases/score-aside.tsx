import type { ReactNode } from "react";
import type { ScoreRow } from "@/lib/runs/score-table";
import { valueFor } from "@/lib/stats/figures";
import { formatScore } from "@/lib/text/format";
import { CutBadge } from "./label-badge";

/** What stands beside a case in a list that one wording has scored. */
export function ScoreAside({ row, variant }: { row: ScoreRow; variant: string }): ReactNode {
  return (
    <>
      {row.cut && <CutBadge />}
      <span className="font-mono text-xs">{formatScore(valueFor(row.scores, variant))}</span>
    </>
  );
}
