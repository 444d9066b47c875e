import { type ReactNode, useMemo, useState } from "react";
import { Distribution } from "@/components/charts/distribution";
import { ThresholdLine } from "@/components/charts/threshold-line";
import { TextButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { challengeEvidence, challengeScores } from "@/lib/tuning/challenge/challenge-figures";
import type { ChallengeReport } from "@/lib/tuning/challenge/challenge-report";
import { RefutationTable } from "./refutation-table";

interface Props {
  report: ChallengeReport;
  threshold: number;
  onThreshold: (threshold: number) => void;
}

export function ChallengeChart({ report, threshold: saved, onThreshold }: Props): ReactNode {
  const { cases, suggested, auc, unscored, withoutFile } = report;
  const [dragged, setDragged] = useState<number>();
  const threshold = dragged ?? saved;
  const scores = useMemo(() => challengeScores(cases), [cases]);
  if (cases.length === 0)
    return (
      <Empty title="No case to score">Label cases from this repository, or leave the whole file out.</Empty>
    );
  if (unscored === cases.length)
    return <Empty title="Not scored yet">Press Score to see which rejections this wording refutes.</Empty>;

  function onSet(value: number): void {
    setDragged(undefined);
    onThreshold(value);
  }

  return (
    <div className="flex flex-col gap-3 p-4">
      <div className="relative mt-6">
        <Distribution scores={scores} height={156} />
        <ThresholdLine
          threshold={threshold}
          passWhen
          suggested={suggested ?? undefined}
          control={{ label: "Threshold of the challenge", onDrag: setDragged, onSet }}
        />
      </div>
      <p className="flex flex-wrap gap-x-3 text-xs text-muted">
        <span className="font-medium text-good">▲ {scores.good.length} good</span>
        <span className="font-medium text-bad">▼ {scores.bad.length} bad</span>
        {unscored > 0 && <span>{unscored} not scored</span>}
        <span>AUC {formatScore(auc)}</span>
        <span>On the shaded side a rejection stands.</span>
        {suggested !== null && suggested !== threshold && (
          <TextButton onClick={() => onThreshold(suggested)}>
            Use the suggested {formatThreshold(suggested)}
          </TextButton>
        )}
      </p>
      <RefutationTable
        caption="Refuted in the tune split"
        evidence={challengeEvidence(cases, threshold, withoutFile)}
      />
    </div>
  );
}
