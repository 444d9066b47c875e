"use client";

import { parseAsString, parseAsStringLiteral, useQueryStates } from "nuqs";
import type { ReactNode } from "react";
import { casePath, importPath, rubricPath } from "@/components/api/paths";
import { useApi, useSend } from "@/components/api/use-api";
import { RunProgressBar } from "@/components/calibrate/run-control";
import { useRun } from "@/components/calibrate/use-run";
import { CaseList, steppingKeys } from "@/components/cases/case-list";
import { CutBadge } from "@/components/cases/label-badge";
import { WordingsScreen } from "@/components/shell/wordings-screen";
import { Button, LinkButton } from "@/components/ui/button";
import { Toolbar } from "@/components/ui/card";
import { Empty } from "@/components/ui/empty";
import { Keys } from "@/components/ui/keys";
import { Loaded } from "@/components/ui/loaded";
import { Notice } from "@/components/ui/notice";
import { Segments } from "@/components/ui/segments";
import type { Question } from "@/lib/rubrics/question";
import { valueFor } from "@/lib/stats/figures";
import { formatScore } from "@/lib/text/format";
import { type Comparison, REVIEW_LISTS, type ReviewList, reviewRows } from "@/lib/tuning/review/review-lists";
import type { CaseView, RubricView } from "@/lib/tuning/rubric-view";
import { LIVE, pickComparison, type Side } from "@/lib/tuning/sides";
import { CASE_KEYS } from "./case-actions";
import { ComparisonPicker } from "./comparison-picker";
import { EXPLAIN_KEY } from "./explain-panel";
import { MovedScatter } from "./moved-scatter";
import { PANELS, ReviewPanel } from "./review-panel";
import { ReviewedCase } from "./reviewed-case";
import { useTrial } from "./use-trial";

const LISTS = Object.keys(REVIEW_LISTS) as ReviewList[];

const ADDRESS = {
  variant: parseAsString,
  against: parseAsString,
  list: parseAsStringLiteral(LISTS).withDefault("false-rejection"),
  panel: parseAsStringLiteral(PANELS.map(([panel]) => panel)).withDefault("wordings"),
  case: parseAsString,
};

function Review({ view, sides }: { view: RubricView; sides: Side[] }): ReactNode {
  const [address, go] = useQueryStates(ADDRESS);
  const base = rubricPath(view.name);
  const comparison = pickComparison(sides, address.variant, address.against) as Comparison;
  const { variant, against } = comparison;
  const rows = reviewRows(view.rows, address.list, comparison, address.case);
  const id = address.case ?? rows[0]?.id;
  const opened = useApi<CaseView>(id ? casePath(base, id) : null, { keepPrevious: true });
  const trial = useTrial(view.name, id);
  const run = useRun(view.name);
  const add = useSend<{ id: string }, { parent: string; id?: string; question: Question }>(
    "POST",
    `${base}/variants`,
  );
  const unscored = [variant.id, against.id].filter((side) =>
    view.rows.some(({ label, scores }) => label && !Object.hasOwn(scores, side)),
  );
  const problem = run.error ?? add.error?.message;

  const open = (next: string) => go({ case: next });
  /** Whoever works on a case must not lose it when another wording takes the lead, or its label changes. */
  const holdView = () => void go({ variant: variant.id, against: against.id, case: id });
  const show = (list: ReviewList) => go({ list, case: null });

  function edit(): void {
    trial.edit(trial.question ?? variant.question);
    void go({ panel: "wordings" });
  }

  function keep(question: Question): void {
    const onSuccess = (added: { id: string }) => {
      trial.edit(null);
      run.start([added.id]);
      void go({ variant: added.id, against: variant.id, list: "fixed", case: null });
    };
    add.mutate(
      { parent: variant.id, id: variant.id === LIVE ? view.live?.variant : undefined, question },
      { onSuccess },
    );
  }

  if (view.rows.length === 0 && id === undefined) {
    return (
      <Empty
        title="No cases to review"
        action={
          <LinkButton look="primary" href={importPath(view.sets[0] ?? view.name)}>
            Import cases
          </LinkButton>
        }
      >
        Once cases are labelled and scored, the ones that a wording gets wrong are listed here.
      </Empty>
    );
  }
  return (
    <>
      <Toolbar>
        <ComparisonPicker
          sides={sides}
          comparison={comparison}
          onVariant={(next) => go({ variant: next, case: null })}
          onAgainst={(next) => go({ against: next })}
        />
        <Segments
          label="Cases to review"
          value={address.list}
          onChange={show}
          options={LISTS.map(
            (list) =>
              [list, `${REVIEW_LISTS[list]} ${reviewRows(view.rows, list, comparison).length}`] as const,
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
            ...steppingKeys(rows, id, open),
            ...LISTS.map((list, index) => ({
              keys: [`${index + 1}`],
              does: REVIEW_LISTS[list],
              run: () => show(list),
            })),
            { keys: ["e"], does: "Explain this score", run: () => go({ panel: "explain" }) },
            { keys: ["c"], does: "Conventions", run: () => go({ panel: "conventions" }) },
            { keys: ["w"], does: "Edit the wording", run: edit },
          ]}
          others={[...Object.values(CASE_KEYS), EXPLAIN_KEY]}
        />
      </Toolbar>
      {problem && (
        <div className="p-2">
          <Notice tone="error">{problem}</Notice>
        </div>
      )}
      <div className="flex min-h-0 flex-1">
        <div className="flex w-66 shrink-0 flex-col border-r">
          <CaseList
            rows={rows}
            currentId={id}
            onOpen={open}
            aside={(row) => (
              <>
                {row.cut && <CutBadge />}
                <span className="font-mono text-xs">{formatScore(valueFor(row.scores, variant.id))}</span>
              </>
            )}
          />
          {variant !== against && (
            <MovedScatter rows={view.rows} comparison={comparison} currentId={id} onOpen={open} />
          )}
        </div>
        {id === undefined ? (
          <Empty title={`${REVIEW_LISTS[address.list]}: none`}>
            Pick another list or variant, or label and score more cases.
          </Empty>
        ) : (
          <Loaded query={opened}>
            {(found) => (
              <ReviewedCase
                rubric={view.name}
                found={found}
                comparison={comparison}
                trial={trial}
                onAct={holdView}
              >
                <ReviewPanel
                  view={view}
                  caseId={found.row.id}
                  comparison={comparison}
                  panel={address.panel}
                  onPanel={(panel) => go({ panel })}
                  trial={trial}
                  onEdit={edit}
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
  return <WordingsScreen>{(view, sides) => <Review view={view} sides={sides} />}</WordingsScreen>;
}
