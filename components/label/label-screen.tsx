"use client";

import { type ReactNode, useRef, useState } from "react";
import { importPath, rubricPath } from "@/components/api/paths";
import { LabelBadge } from "@/components/cases/label-badge";
import { Kbd } from "@/components/ui/badge";
import { Button, LinkButton } from "@/components/ui/button";
import { Empty } from "@/components/ui/empty";
import { Field, Textarea } from "@/components/ui/fields";
import { Keys } from "@/components/ui/keys";
import { ErrorNotice } from "@/components/ui/notice";
import type { Label } from "@/lib/cases/case-schema";
import { balanceOf } from "@/lib/cases/set-summary";
import type { SetView } from "@/lib/cases/set-view";
import { plural } from "@/lib/text/format";
import { LastLabel } from "./last-label";
import { OpenedCase } from "./opened-case";
import { SetScreen } from "./set-screen";
import { useLabelling } from "./use-labelling";
import { type Queue, useQueue } from "./use-queue";

function QueueEnd({
  view: {
    name,
    rubrics: [rubric],
  },
  queue,
}: {
  view: SetView;
  queue: Queue;
}): ReactNode {
  if (queue.isLoading) return <Empty title="Choosing the most useful case…" />;
  if (queue.error) return <Empty title="No case could be chosen">Pick one under Cases.</Empty>;
  return queue.waiting > 0 ? (
    <Empty
      title={`${plural(queue.waiting, "case")} left`}
      action={<Button onClick={queue.restart}>Start from the top</Button>}
    />
  ) : (
    <Empty
      title="Every case has a label"
      action={
        <>
          <LinkButton href={importPath(name)}>Import more cases</LinkButton>
          <LinkButton look="primary" href={rubric ? rubricPath(rubric.name) : "/"}>
            {rubric ? "Go to Calibrate" : "Start a rubric"}
          </LinkButton>
        </>
      }
    >
      Calibrate the wordings against them, or add more.
    </Empty>
  );
}

function Labeller({ view }: { view: SetView }): ReactNode {
  const queue = useQueue(view);
  const labelling = useLabelling(view.name, queue.open);
  const [notes, setNotes] = useState<ReadonlyMap<string, string>>(new Map());
  const noteField = useRef<HTMLTextAreaElement>(null);
  const { current } = queue;
  const { lastSaved } = labelling;
  const { good, bad, unlabelled } = balanceOf(view.rows);

  const give = (label: Label | null | undefined) => () => {
    if (!current || !label || !queue.isShown) return;
    labelling.label(current, label, notes.get(current.id)?.trim() || undefined);
    queue.advance();
  };
  const confirm = give(current?.suggested);

  return (
    <div className="flex min-h-0 flex-1">
      {current ? <OpenedCase row={current} /> : <QueueEnd view={view} queue={queue} />}
      <aside aria-label="Your label" className="flex w-80 shrink-0 flex-col overflow-auto border-l">
        <div className="flex flex-col gap-3 p-4">
          <div className="flex items-center justify-between">
            <p role="status" className="tabular-nums">
              <span className="font-medium">
                {good + bad} of {good + bad + unlabelled} labelled
              </span>
              <span className="text-muted">
                : {good} good, {bad} bad
              </span>
            </p>
            <Keys
              shortcuts={[
                { keys: ["g"], does: "Good", run: give("pass") },
                { keys: ["b"], does: "Bad", run: give("fail") },
                { keys: ["y"], does: "Confirm the suggested label", run: confirm },
                { keys: ["n"], does: "Write a note (Esc leaves it)", run: () => noteField.current?.focus() },
                { keys: ["s", "j", "ArrowRight"], does: "Skip", run: queue.advance },
                { keys: ["k", "ArrowLeft"], does: "Back", run: queue.back },
                { keys: ["u"], does: "Undo", run: labelling.undo },
              ]}
            />
          </div>
          <div className="grid grid-cols-2 gap-2">
            <Button look="good" disabled={!current} onClick={give("pass")}>
              Good <Kbd>G</Kbd>
            </Button>
            <Button look="bad" disabled={!current} onClick={give("fail")}>
              Bad <Kbd>B</Kbd>
            </Button>
            <Button disabled={!current} onClick={queue.advance}>
              Skip <Kbd>S</Kbd>
            </Button>
            <Button disabled={!labelling.canUndo} onClick={labelling.undo}>
              Undo <Kbd>U</Kbd>
            </Button>
          </div>
          {current?.suggested && (
            <Button onClick={confirm}>
              Confirm the suggested <LabelBadge label={current.suggested} /> <Kbd>Y</Kbd>
            </Button>
          )}
          {current && (
            <Field label="Note" hint="Saved with the label. Scores stay hidden until you give one.">
              <Textarea
                ref={noteField}
                rows={2}
                placeholder="Why? (N)"
                value={notes.get(current.id) ?? ""}
                onChange={(event) => setNotes(new Map(notes).set(current.id, event.target.value))}
                onKeyDown={(event) => event.key === "Escape" && event.currentTarget.blur()}
              />
            </Field>
          )}
          <ErrorNotice error={labelling.error ?? queue.error} />
        </div>
        {lastSaved?.personLabel && lastSaved.id !== current?.id && (
          <LastLabel row={lastSaved} rubric={view.rubrics[0]?.name} reason={queue.reasonFor(lastSaved.id)} />
        )}
      </aside>
    </div>
  );
}

export function LabelScreen(): ReactNode {
  return <SetScreen>{(view) => <Labeller view={view} />}</SetScreen>;
}
