"use client";

import { type ReactNode, type Ref, useRef, useState } from "react";
import { LabelBadge } from "@/components/cases/label-badge";
import { SCROLL_KEYS } from "@/components/code/code-pane";
import { tell } from "@/components/ui/ask";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Field, Textarea } from "@/components/ui/fields";
import { Keys } from "@/components/ui/keys";
import { ErrorNotice } from "@/components/ui/notice";
import type { Label } from "@/lib/base/files/label-schema";
import { plural } from "@/lib/base/text/format";
import type { CaseRow } from "@/lib/cases/labelled-cases";
import { balanceOf } from "@/lib/cases/set-summary";
import { isChosenByScore } from "@/lib/labelling/queue-entry";
import type { SetView } from "@/lib/labelling/set-view";
import { askBeforeRelabelling } from "./ask-before-relabelling";
import { EditCaseDialog } from "./edit-case-dialog";
import { LabelProgress } from "./label-progress";
import { LastLabel } from "./last-label";
import { OpenedCase } from "./opened-case";
import { QueueEnd } from "./queue-end";
import { SetScreen } from "./set-screen";
import { UNDO_KEY } from "./undo-button";
import { useLabelling } from "./use-labelling";
import { useNote } from "./use-note";
import { useQueue } from "./use-queue";
import { rubricOf, useSetProgress } from "./use-set-progress";
import { useUndo } from "./use-undo";
import { useWaitingKeys } from "./use-waiting-keys";

function NoteField({
  row,
  note,
  ref,
}: {
  row: CaseRow;
  note?: string;
  ref: Ref<HTMLTextAreaElement>;
}): ReactNode {
  const props = useNote(row, note);
  return (
    <Field label="Note" hint="Esc leaves it, and saves it on this case.">
      <Textarea ref={ref} rows={2} placeholder="Why? (N)" {...props} />
    </Field>
  );
}

function Labeller({ view }: { view: SetView }): ReactNode {
  const queue = useQueue(view);
  const labelling = useLabelling();
  const undoing = useUndo(view.name, (id) => id && view.rows.some((row) => row.id === id) && queue.open(id));
  const noteField = useRef<HTMLTextAreaElement>(null);
  const { current } = queue;
  const { lastSaved } = labelling;
  const { good, bad, unlabelled, synthetic } = balanceOf(view.rows);

  const rubric = rubricOf(view);
  const progress = useSetProgress(view);
  const [isEditing, setEditing] = useState(false);
  const chosenByScore = isChosenByScore({ reason: current && queue.reasonFor(current.id) });
  const edit = () => setEditing(queue.isShown);

  const give = (label: Label | null | undefined) => async () => {
    if (!current || !label) return;
    if (!queue.isShown) return tell("That key gave no label, since the case could not be shown.", "error");
    const isSure = askBeforeRelabelling([current], label);
    if (isSure !== true && !(await isSure)) return;
    void labelling.label(current, { label, chosenByScore });
    queue.advance();
  };
  const { press, waiting } = useWaitingKeys(
    {
      good: give("pass"),
      bad: give("fail"),
      confirm: give(current?.suggested),
      skip: queue.advance,
      back: queue.back,
      undo: undoing.undo,
    },
    queue.isSettled && !undoing.isBusy,
  );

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
                : {good} good, {bad} bad{synthetic > 0 && `, and ${plural(synthetic, "mutant")}`}
              </span>
              {queue.waiting > unlabelled && (
                <span className="block text-xs text-muted">
                  {queue.waiting} still to be checked by a person
                </span>
              )}
            </p>
            <Keys
              shortcuts={[
                { keys: ["g"], does: "Good", run: press("good") },
                { keys: ["b"], does: "Bad", run: press("bad") },
                { keys: ["y"], does: "Confirm the suggested label", run: press("confirm") },
                { keys: ["e"], does: "Edit a good case into a bad one", run: edit },
                { keys: ["n"], does: "Write a note", run: () => noteField.current?.focus() },
                { keys: ["s", "j", "ArrowRight"], does: "Skip", run: press("skip") },
                { keys: ["k", "ArrowLeft"], does: "Back", run: press("back") },
                { ...UNDO_KEY, run: press("undo") },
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
            <Button look="good" disabled={!current} onClick={press("good")}>
              Good <Kbd>G</Kbd>
            </Button>
            <Button look="bad" disabled={!current} onClick={press("bad")}>
              Bad <Kbd>B</Kbd>
            </Button>
            <Button disabled={!current} onClick={press("skip")}>
              Skip <Kbd>S</Kbd>
            </Button>
            <Button disabled={!undoing.next && !lastSaved} onClick={press("undo")}>
              Undo <Kbd>U</Kbd>
            </Button>
          </div>
          <p className="line-clamp-2 h-8 text-xs text-muted wrap-anywhere" title={undoing.next?.description}>
            {waiting > 0
              ? `${plural(waiting, "key waits", "keys wait")} for the next case…`
              : undoing.next && `U takes back ${undoing.next.description}`}
          </p>
          <Button look="quiet" disabled={!current} onClick={edit}>
            Good, but make a bad copy <Kbd>E</Kbd>
          </Button>
          {current?.suggested && (
            <Button onClick={press("confirm")}>
              Confirm the suggested <LabelBadge label={current.suggested} /> <Kbd>Y</Kbd>
            </Button>
          )}
          {current && <NoteField key={current.id} ref={noteField} row={current} note={queue.note} />}
          <ErrorNotice error={queue.error} />
          {current && !lastSaved && (
            <p className="text-xs text-muted">Scores stay hidden until you give a label.</p>
          )}
        </div>
        {rubric && progress && (
          <LabelProgress rubric={rubric.name} progress={progress} onEdit={current && edit} />
        )}
        {lastSaved &&
          lastSaved.id !== current?.id &&
          view.rows.some(({ id, personLabel }) => id === lastSaved.id && personLabel) && (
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
