import type { ReactNode } from "react";
import { ErrorChart } from "@/components/charts/error-chart";
import { ReliabilityChart } from "@/components/charts/reliability-chart";
import { RocChart } from "@/components/charts/roc-chart";
import { Aside, FigureCard } from "@/components/ui/figure-card";
import { formatThreshold } from "@/lib/base/text/format";
import { describeReliability } from "@/lib/tuning/figures/describe";
import type { Detail, Figures } from "@/lib/tuning/figures/read-figures";

export function CurveCards({
  detail,
  judgeKind,
}: {
  detail: Detail;
  judgeKind: Figures["judgeKind"];
}): ReactNode {
  const { falseRejections, misses, roc } = detail;
  return (
    <div className="grid gap-3 lg:grid-cols-3">
      <FigureCard
        title="Errors at each threshold"
        method="The shares seen in the labelled cases, unsmoothed."
      >
        <ErrorChart curve={detail.curve} good={falseRejections.of} bad={misses.of} rule={detail} />
        <Aside>
          <span className="font-medium text-good">Solid: good cases rejected.</span>{" "}
          <span className="font-medium text-bad">Dashed: bad cases missed.</span> The upright line is the
          working threshold, {formatThreshold(detail.threshold)}.
        </Aside>
      </FigureCard>
      <FigureCard
        title="Bad cases caught, and at what price"
        method="ROC curve. The area under it is the AUC."
      >
        {roc.length > 0 ? (
          <>
            <RocChart
              roc={roc}
              working={{
                rejected: falseRejections.count / falseRejections.of,
                caught: 1 - misses.count / misses.of,
              }}
            />
            <Aside>
              The share of bad cases caught as the threshold tightens. Top left is perfect, the diagonal is a
              coin toss, and the dot is the working threshold.
            </Aside>
          </>
        ) : (
          <p className="text-muted">
            This takes a good case and a bad one that is not a mutant. Label and score some.
          </p>
        )}
      </FigureCard>
      <FigureCard
        title="Is the score a probability?"
        method="Reliability plot in five bins, with 95% Clopper-Pearson intervals. The mean squared error is the Brier score."
      >
        <ReliabilityChart bins={detail.reliability.bins} />
        <Aside>How often the statement is true at each score. {describeReliability(detail, judgeKind)}</Aside>
      </FigureCard>
    </div>
  );
}
