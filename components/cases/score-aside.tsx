import type { ReactNode } from "react";
import { valueFor } from "@/lib/base/stats/figures";
import { formatScore } from "@/lib/base/text/format";
import type { ScoreRow } from "@/lib/scoring/score-table";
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
