import type { ReactNode } from "react";
import { useLongWork } from "@/components/api/use-long-work";
import { Button } from "@/components/ui/button";
import { Aside, FigureCard, TableArea } from "@/components/ui/figure-card";
import { ErrorNotice, Notice, Warnings } from "@/components/ui/notice";
import { Progress } from "@/components/ui/progress";
import { Table } from "@/components/ui/table";
import { formatScore } from "@/lib/base/text/format";
import { caseListsOf, describeVerification } from "@/lib/monitor/drift/describe";
import type { Verification } from "@/lib/monitor/drift/verify";

const TONES = { ok: "done", failed: "error", unfinished: "warn" } as const;

function Result({ found }: { found: Verification }): ReactNode {
  return (
    <>
      <Notice tone={TONES[found.status]}>{describeVerification(found).join("\n")}</Notice>
      <Warnings of={found.warnings} />
      {caseListsOf(found).map(({ title, cases }) => (
        <div key={title}>
          <h4 className="font-medium">{title}</h4>
          <TableArea label={title}>
            <Table
              head={["Case", "Label", "Published", "Now", "Place", "First line"]}
              rows={cases.map(({ id, label, before, now, place, headline }) => ({
                key: id,
                cells: [
                  id,
                  label === "pass" ? "good" : label && "bad",
                  formatScore(before),
                  formatScore(now),
                  place,
                  <code key={id}>{headline}</code>,
                ],
              }))}
            />
          </TableArea>
        </div>
      ))}
    </>
  );
}

export function VerifyCard({ name }: { name: string }): ReactNode {
  const work = useLongWork("The check for drift", "/rubrics/[name]/drift", { name });
  const { progress } = work;
  return (
    <FigureCard
      title="Does its evidence still hold?"
      method="A case whose verdict changes is asked five times. It has flipped when its mean is across the threshold and has moved by more than four standard deviations of the repeats."
      actions={
        work.isPending ? (
          <Progress {...progress} onCancel={work.cancel}>
            {progress ? `${progress.done} of ${progress.total} scores` : "Starting…"}
          </Progress>
        ) : (
          <>
            <Button onClick={() => work.start({ offline: true })}>Check the files alone</Button>
            <Button look="primary" onClick={() => work.start({ offline: false })}>
              Verify
            </Button>
          </>
        )
      }
    >
      <ErrorNotice error={work.error} />
      {work.data ? (
        <Result found={work.data} />
      ) : (
        <Aside>
          Verify asks the version’s own judge about its evidence and every pinned case again, past every
          cache.
        </Aside>
      )}
    </FigureCard>
  );
}
