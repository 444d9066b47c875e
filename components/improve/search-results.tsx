import type { ReactNode } from "react";
import { reviewPath } from "@/components/api/paths";
import { WordingView } from "@/components/cases/wording-view";
import { Badge } from "@/components/ui/badge";
import { LinkButton, TextLink } from "@/components/ui/button";
import { Card, Heading } from "@/components/ui/card";
import { Notice, Warnings } from "@/components/ui/notice";
import { Table } from "@/components/ui/table";
import type { ComparedWording } from "@/lib/tuning/compared-wordings";
import { describeEnd, describeOutcome, FITTED, warningsOf } from "@/lib/tuning/improve/describe-search";
import { editKey } from "@/lib/tuning/improve/edit";
import type { SearchLog } from "@/lib/tuning/improve/search-log";

interface Props {
  rubric: string;
  log: SearchLog;
  wordings: readonly ComparedWording[];
}

function Survivors({ rubric, log, wordings }: Props): ReactNode {
  const last = log.accepted.at(-1);
  if (!last) return null;
  const wordingOf = (id: string) => wordings.find((wording) => wording.id === id);
  const canOpen = (id: string) => log.stopped !== null && wordingOf(id) !== undefined;
  const against = (variant: string, other: string) =>
    reviewPath(rubric, { variant, against: other, list: "disagreement" });
  return (
    <>
      <Heading
        actions={
          canOpen(last.variant) && (
            <LinkButton href={against(last.variant, log.variant)}>
              Review the last against {log.variant}
            </LinkButton>
          )
        }
      >
        Accepted
      </Heading>
      <Card aria-label="Accepted">
        <Table
          head={["Step", "Edit", "Saved as"]}
          rows={log.accepted.map(({ step, edit, description, reason, variant, parent }) => ({
            key: `${step}`,
            cells: [
              step,
              <div key="edit" className="wrap-anywhere">
                {description}
                {edit.counts && <p className="text-xs">{edit.counts}</p>}
                <p className="text-xs text-muted">{reason}</p>
              </div>,
              canOpen(variant) ? (
                <TextLink key="variant" href={against(variant, parent)} title={`Review it against ${parent}`}>
                  {variant}
                </TextLink>
              ) : (
                variant
              ),
            ],
          }))}
        />
        <div className="flex flex-col gap-2 border-t p-3">
          <h3 className="font-mono font-semibold">{last.variant}</h3>
          <WordingView question={last.question} against={wordingOf(log.variant)?.question} />
          <p className="text-xs text-muted">
            {FITTED} Model: {log.model}
          </p>
        </div>
      </Card>
    </>
  );
}

export function SearchResults(props: Props): ReactNode {
  const { log } = props;
  return (
    <>
      {log.stopped && (
        <Notice tone={log.error ? "error" : log.accepted.length > 0 || log.pattern ? "done" : "info"}>
          {describeOutcome(log).map((outcome) => (
            <p key={outcome} className="font-medium">
              {outcome}
            </p>
          ))}
          From {log.variant}: {describeEnd(log)}
          {log.error && <p>{log.error}</p>}
          {log.comparison && <p>{log.comparison}</p>}
        </Notice>
      )}
      <Warnings of={warningsOf(log)} />
      <Survivors {...props} />
      {log.rejected.length > 0 && (
        <>
          <Heading actions={<Badge>newest first</Badge>}>Rejected</Heading>
          <Card aria-label="Rejected" className="break-words">
            <Table
              head={["Step", "Edit", "Why"]}
              rows={log.rejected.toReversed().map(({ step, edit, description, reason }) => ({
                key: editKey(edit),
                cells: [step, description, reason],
              }))}
            />
          </Card>
        </>
      )}
    </>
  );
}
