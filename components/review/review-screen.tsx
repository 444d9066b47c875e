"use client";

import type { ReactNode } from "react";
import { useApi, useSend } from "@/components/api/use-api";
import { CaseList } from "@/components/cases/case-list";
import { NoCases } from "@/components/cases/no-cases";
import { ScoreAside } from "@/components/cases/score-aside";
import { RunProblem } from "@/components/runs/run-problem";
import { useRun } from "@/components/runs/use-run";
import { WordingsScreen } from "@/components/shell/wordings-screen";
import { Empty } from "@/components/ui/empty";
import { Loaded } from "@/components/ui/loaded";
import { ErrorNotice } from "@/components/ui/notice";
import type { Question } from "@/lib/judges/question";
import { firstSetOf } from "@/lib/rubrics/first-set";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import { describeFailures } from "@/lib/tuning/judge-failures";
import { REVIEW_LISTS } from "@/lib/tuning/review/review-lists";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { MovedScatter } from "./moved-scatter";
import { ReviewPanel } from "./review-panel";
import { ReviewToolbar } from "./review-toolbar";
import { ReviewedCase } from "./reviewed-case";
import { useEditedWording } from "./use-edited-wording";
import { useReview } from "./use-review";

function Reviewer({ view, wordings }: { view: RubricView; wordings: ComparedWording[] }): ReactNode {
  const review = useReview(view, wordings);
  const { comparison, rows, caseId, go } = review;
  const { variant, against } = comparison;
  const opened = useApi("/rubrics/[name]/case", caseId ? { name: view.name, query: { id: caseId } } : null, {
    keepPrevious: true,
  });
  const editedWording = useEditedWording(view.name, variant.id, caseId);
  const run = useRun(view.name);
  const add = useSend("POST", "/rubrics/[name]/variants", { name: view.name });
  const isUnknown = review.counts.some(([list, count]) => list === review.list && count === null);

  function keep(question: Question): void {
    if (add.isPending) return;
    const onSuccess = (added: { id: string }) => {
      editedWording.edit(null);
      run.start([added.id]);
      void go({ variant: added.id, against: variant.id, list: "fixed", case: null });
    };
    add.mutate(
      { parent: variant.id, id: variant.id === LIVE ? view.live?.variant : undefined, question },
      { onSuccess },
    );
  }

  if (view.rows.length === 0 && caseId === undefined) return <NoCases set={firstSetOf(view)} />;
  return (
    <>
      <ReviewToolbar view={view} wordings={wordings} review={review} run={run} />
      <div className="flex flex-col gap-2 not-empty:p-2">
        <RunProblem run={run} failures={describeFailures(view.rows, [variant, against])} />
        <ErrorNotice error={add.error} />
      </div>
      <div className="flex min-h-0 flex-1">
        <div className="flex w-[clamp(16rem,19vw,26rem)] shrink-0 flex-col border-r">
          <CaseList
            rows={rows}
            currentId={caseId}
            onOpen={review.open}
            aside={(row) => <ScoreAside row={row} variant={variant.id} />}
          />
          {variant !== against && (
            <MovedScatter rows={view.rows} comparison={comparison} currentId={caseId} onOpen={review.open} />
          )}
        </div>
        {caseId === undefined ? (
          <Empty title={`${REVIEW_LISTS[review.list]}: ${isUnknown ? "unknown" : "none"}`}>
            {isUnknown
              ? "The scores that would tell are missing. Press Score what is missing."
              : "Pick another list or variant, or label and score more cases."}
          </Empty>
        ) : (
          <Loaded query={opened}>
            {(found) => (
              <ReviewedCase
                rubric={view.name}
                found={found}
                comparison={comparison}
                editedWording={editedWording}
                onAct={review.hold}
              >
                <ReviewPanel
                  view={view}
                  found={found}
                  review={review}
                  editedWording={editedWording}
                  onKeep={keep}
                />
              </ReviewedCase>
            )}
          </Loaded>
        )}
      </div>
    </>
  );
}

export function ReviewScreen(): ReactNode {
  return <WordingsScreen>{(view, wordings) => <Reviewer view={view} wordings={wordings} />}</WordingsScreen>;
}
