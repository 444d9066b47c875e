import Link from "next/link";
import type { ReactNode } from "react";
import { reviewPath } from "@/components/api/paths";
import { Badge } from "@/components/ui/badge";
import { Card } from "@/components/ui/card";
import { formatScore } from "@/lib/base/text/format";
import { refutes } from "@/lib/checks/challenge-result";
import type { ChallengeReport } from "@/lib/tuning/challenge/challenge-report";

const CASES_LISTED = 50;

/** The labelled rejections, the most strongly refuted first. */
export function RejectionList({ rubric, report }: { rubric: string; report: ChallengeReport }): ReactNode {
  const { cases, threshold, first } = report;
  const rejections = cases
    .flatMap(({ score, ...each }) => (each.rejected && score !== null ? { ...each, score } : []))
    .sort((a, b) => b.score - a.score);
  if (rejections.length === 0) return null;
  return (
    <Card aria-label="Rejections" className="p-4">
      <h2 className="pb-2 font-semibold">
        What {first.variant} rejects
        {rejections.length > CASES_LISTED && `: the ${CASES_LISTED} highest scores of ${rejections.length}`}
      </h2>
      <ul>
        {rejections.slice(0, CASES_LISTED).map(({ id, label, score, headline, place }) => {
          const isRefuted = refutes(score, threshold);
          const isRight = isRefuted === (label === "pass");
          return (
            <li key={id} className="grid grid-cols-[3rem_8rem_1fr_1fr] items-center gap-2 border-t py-1">
              <span className="font-mono">{formatScore(score)}</span>
              <span>
                <Badge tone={isRight ? "good" : isRefuted ? "bad" : "warn"}>
                  {isRight ? "rightly" : "wrongly"} {isRefuted ? "refuted" : "upheld"}
                </Badge>
              </span>
              <Link
                href={reviewPath(rubric, { variant: first.variant, case: id })}
                prefetch={false}
                className="truncate py-0.5 text-accent hover:underline"
              >
                {headline}
              </Link>
              <span className="truncate text-muted">{place}</span>
            </li>
          );
        })}
      </ul>
    </Card>
  );
}
