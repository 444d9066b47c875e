import Link from "next/link";
import type { ReactNode } from "react";
import { reviewPath } from "@/components/api/paths";
import { Badge } from "@/components/ui/badge";
import { TableArea } from "@/components/ui/figure-card";
import { Warnings } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import { formatThreshold } from "@/lib/base/text/format";
import {
  baselineText,
  describeChallenges,
  describeGaps,
  FINDINGS,
  pText,
} from "@/lib/tuning/figures/describe";
import type { Leaderboard, Standing } from "@/lib/tuning/figures/leaderboard";
import type { Figures } from "@/lib/tuning/figures/read-figures";
import { RESULTS_HEAD, rateCell, resultCells } from "./result-cells";

const TONES = { better: "good", worse: "bad", "cannot-tell": "neutral" } as const;

interface Props {
  label: string;
  leaderboard: Leaderboard;
  figures: Pick<Figures, "target" | "otherLiveModel">;
  /** Whose Review shows the fixed and broken cases. The holdout's cannot be read. */
  rubric?: string;
}

export function LeaderboardTable({ label, leaderboard, figures, rubric }: Props): ReactNode {
  const { standings, baseline } = leaderboard;
  const hasMutants = standings.some(({ mutantMisses }) => mutantMisses);

  function challengeCells({ id, challenge, isSameAsBaseline }: Standing): ReactNode[] {
    if (!challenge)
      return [
        "",
        "",
        isSameAsBaseline && (
          <Badge key="finding" tone="accent">
            {baselineText({ id, isSameAsBaseline }, baseline.id)}
          </Badge>
        ),
      ];
    const counts = (["fixed", "broken"] as const).map((list) =>
      rubric && challenge[list] > 0 ? (
        <Link
          key={list}
          aria-label={`${challenge[list]} ${list} by ${id}`}
          className="-m-2 inline-block p-2 font-medium text-accent underline underline-offset-2"
          href={reviewPath(rubric, { variant: id, against: baseline.id, list })}
        >
          {challenge[list]}
        </Link>
      ) : (
        challenge[list]
      ),
    );
    const method = `Exact McNemar: ${pText(challenge.p)}; after Holm’s correction, ${pText(challenge.adjustedP)}`;
    return [
      ...counts,
      <Badge key="finding" tone={TONES[challenge.finding]} title={method}>
        {FINDINGS[challenge.finding]}
      </Badge>,
    ];
  }

  return (
    <>
      <TableArea label={label}>
        <Table
          head={[
            "Variant",
            "Threshold",
            ...RESULTS_HEAD,
            ...(hasMutants ? ["Mutants missed"] : []),
            "Fixed",
            "Broken",
            `Against ${baseline.title}`,
          ]}
          rows={standings.map((standing) => ({
            key: standing.id,
            cells: [
              <span key="title" className="font-medium">
                {standing.title}{" "}
                {standing.kind !== "wording" && standing.kind !== standing.id && (
                  <Badge>{standing.kind}</Badge>
                )}
              </span>,
              formatThreshold(standing.threshold),
              ...resultCells(standing),
              ...(hasMutants ? [standing.mutantMisses ? rateCell(standing.mutantMisses) : "–"] : []),
              ...challengeCells(standing),
            ],
          }))}
        />
      </TableArea>
      <ul className="empty:hidden">
        {describeChallenges(leaderboard, figures.target).map((sentence) => (
          <li key={sentence}>{sentence}</li>
        ))}
      </ul>
      <Warnings of={describeGaps(leaderboard, figures.otherLiveModel)} />
    </>
  );
}
