import type { ReactNode } from "react";
import { steppingKeys } from "@/components/cases/case-list";
import { SCROLL_KEYS } from "@/components/code/code-pane";
import { RunProgressBar } from "@/components/runs/run-progress-bar";
import type { Run } from "@/components/runs/use-run";
import { Button } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Select } from "@/components/ui/fields";
import { Keys } from "@/components/ui/keys";
import { Segments } from "@/components/ui/segments";
import { formatCount } from "@/lib/base/text/format";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import { REVIEW_LISTS, type ReviewList } from "@/lib/tuning/review/review-lists";
import type { RubricView } from "@/lib/tuning/rubric-view";
import { CASE_KEYS } from "./case-actions";
import { EXPLAIN_KEY } from "./explain-panel";
import { PANEL_KEYS } from "./review-panel";
import { LISTS, type Review } from "./use-review";

interface Props {
  view: RubricView;
  wordings: ComparedWording[];
  review: Review;
  run: Run;
}

export function ReviewToolbar({ view, wordings, review, run }: Props): ReactNode {
  const { comparison, counts, rows, caseId, go } = review;
  const { variant, against } = comparison;
  const picker = { className: "max-w-64", options: wordings.map(({ id, title }) => [id, title] as const) };
  const show = (list: ReviewList) => go({ list, case: null });
  const unscored = [variant, against]
    .flatMap(({ id, question }) => (question ? id : []))
    .filter((wording) => view.rows.some(({ label, scores }) => label && !Object.hasOwn(scores, wording)));
  return (
    <Toolbar>
      <Select
        {...picker}
        aria-label="Variant"
        value={variant.id}
        onChange={(id) => go({ variant: id, case: null })}
      />
      <span className="text-muted">against</span>
      <Select {...picker} aria-label="Against" value={against.id} onChange={(id) => go({ against: id })} />
      <Segments
        label="Cases to review"
        value={review.list}
        onChange={show}
        options={counts.map(
          ([list, count]) =>
            [list, `${REVIEW_LISTS[list]} ${count === null ? "?" : formatCount(count)}`] as const,
        )}
      />
      <span className="ml-auto" />
      {run.status?.isRunning ? (
        <RunProgressBar progress={run.status.progress} onCancel={run.cancel} />
      ) : (
        unscored.length > 0 && (
          <Button look="primary" onClick={() => run.start(unscored)}>
            Score what is missing
          </Button>
        )
      )}
      <Keys
        shortcuts={[
          ...steppingKeys(rows, caseId, review.open),
          ...LISTS.map((list, index) => ({
            keys: [`${index + 1}`],
            does: REVIEW_LISTS[list],
            run: () => show(list),
          })),
        ]}
        others={[...Object.values(CASE_KEYS), ...Object.values(PANEL_KEYS), EXPLAIN_KEY, SCROLL_KEYS]}
      />
    </Toolbar>
  );
}
