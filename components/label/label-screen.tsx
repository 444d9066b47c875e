"use client";

import { type ReactNode, useRef, useState } from "react";
import { LabelBadge } from "@/components/cases/label-badge";
import { SCROLL_KEYS } from "@/components/code/code-pane";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/fields";
import { Keys } from "@/components/ui/keys";
import { ErrorNotice } from "@/components/ui/notice";
import type { Label } from "@/lib/base/files/label-schema";
import { balanceOf } from "@/lib/cases/set-summary";
import { isChosenByScore } from "@/lib/labelling/queue-entry";
import type { SetView } from "@/lib/labelling/set-view";
import { EditCaseDialog } from "./edit-case-dialog";
import { LabelProgress } from "./label-progress";
import { LastLabel } from "./last-label";
import { OpenedCase } from "./opened-case";
import { QueueEnd } from "./queue-end";
import { SetScreen } from "./set-screen";
import { useLabelling } from "./use-labelling";
import { useQueue } from "./use-queue";
import { rubricOf, useSetProgress } from "./use-round";

function Labeller({ view }: { view: SetView }): ReactNode {
  const queue = useQueue(view);
  const labelling = useLabelling(view.name, queue.open);
  const [notes, setNotes] = useState<ReadonlyMap<string, string>>(new Map());
  const noteField = useRef<HTMLTextAreaElement>(null);
  const { current } = queue;
  const { lastSaved } = labelling;
  const { good, bad, unlabelled } = balanceOf(view.rows);

  const rubric = rubricOf(view);
  const progress = useSetProgress(view);
  const [isEditing, setEditing] = useState(false);
  const chosenByScore = isChosenByScore({ reason: current && queue.reasonFor(current.id) });
  const edit = () => setEditing(queue.isShown);

  const give = (label: Label | null | undefined) => () => {
    if (!current || !label || !queue.isShown) return;
    labelling.label(current, label, { note: notes.get(current.id)?.trim() || undefined, chosenByScore });
    queue.advance();
  };
  const confirm = give(current?.suggested);

  return (
    <div className="flex min-h-0 flex-1">
      {current ? <OpenedCase row={current} /> : <QueueEnd view={view} queue={queue} />}
      <aside aria-label="Your label" className="flex w-80 2xl:w-96 shrink-0 flex-col overflow-auto border-l">
        <div className="flex flex-col gap-3 p-4">
          <div className="flex items-center justify-between">
            <p role="status" className="tabular-nums">
              <span className="font-medium">
                {good + bad} of {good + bad + unlabelled} labelled
              </span>
              <span className="text-muted">
                : {good} good, {bad} bad
              </span>
              {queue.waiting > unlabelled && (
                <span className="block text-xs text-muted">
                  {queue.waiting} still to be checked by a person
                </span>
              )}
            </p>
            <Keys
              shortcuts={[
                { keys: ["g"], does: "Good", run: give("pass") },
                { keys: ["b"], does: "Bad", run: give("fail") },
                { keys: ["y"], does: "Confirm the suggested label", run: confirm },
                { keys: ["e"], does: "Edit a good case into a bad one", run: edit },
                { keys: ["n"], does: "Write a note", run: () => noteField.current?.focus() },
                { keys: ["s", "j", "ArrowRight"], does: "Skip", run: queue.advance },
                { keys: ["k", "ArrowLeft"], does: "Back", run: queue.back },
                { keys: ["u"], does: "Undo", run: labelling.undo },
              ]}
              others={[SCROLL_KEYS]}
            />
          </div>
          {rubric && (
            <div>
              <p className="text-xs text-muted">Good means that it keeps this rule</p>
              <h2 className="text-base font-semibold wrap-anywhere">{rubric.title}</h2>
            </div>
          )}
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
          <Button look="quiet" disabled={!current} onClick={edit}>
            Good, but make a bad copy <Kbd>E</Kbd>
          </Button>
          {current?.suggested && (
            <Button onClick={confirm}>
              Confirm the suggested <LabelBadge label={current.suggested} /> <Kbd>Y</Kbd>
            </Button>
          )}
          {current && (
            <Field label="Note" hint="Esc leaves it. It is saved with the label.">
              <Textarea
                ref={noteField}
                rows={2}
                placeholder="Why? (N)"
                value={notes.get(current.id) ?? ""}
                onChange={(event) => setNotes(new Map(notes).set(current.id, event.target.value))}
              />
            </Field>
          )}
          <ErrorNotice error={labelling.error ?? queue.error} />
          {current && !lastSaved && (
            <p className="text-xs text-muted">Scores stay hidden until you give a label.</p>
          )}
        </div>
        {rubric && progress && (
          <LabelProgress rubric={rubric.name} progress={progress} onEdit={current && edit} />
        )}
        {lastSaved?.personLabel && lastSaved.id !== current?.id && (
          <LastLabel row={lastSaved} rubric={rubric?.name} reason={queue.reasonFor(lastSaved.id)} />
        )}
      </aside>
      {isEditing && current && (
        <EditCaseDialog
          row={current}
          chosenByScore={chosenByScore}
          onSaved={() => {
            setEditing(false);
            queue.advance();
          }}
          onClose={() => setEditing(false)}
        />
      )}
    </div>
  );
}

export function LabelScreen(): ReactNode {
  return <SetScreen>{(view) => <Labeller view={view} />}</SetScreen>;
}
