import { useQueryClient } from "@tanstack/react-query";
import { Pin } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { catchUp } from "@/components/api/use-changes";
import { askBeforeRelabelling } from "@/components/label/ask-before-relabelling";
import { UNDO_KEY, UndoButton } from "@/components/label/undo-button";
import { useLabelling } from "@/components/label/use-labelling";
import { useNote } from "@/components/label/use-note";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { type Shortcut, useShortcuts } from "@/components/ui/use-shortcuts";
import type { PersonLabel } from "@/lib/cases/add-labels";
import type { CaseRow } from "@/lib/cases/labelled-cases";

export const CASE_KEYS = {
  good: { keys: ["g"], does: "Label it good" },
  bad: { keys: ["b"], does: "Label it bad" },
  pin: { keys: ["p"], does: "Pin it, so that no version may get it wrong" },
  note: { keys: ["n"], does: "Write a note" },
  undo: UNDO_KEY,
} satisfies Record<string, Omit<Shortcut, "run">>;

/** Relabel, pin or annotate a case; keyed by it. The label records that a score was in view. */
export function CaseActions({
  row,
  note,
  onAct,
}: {
  row: CaseRow;
  note?: string;
  onAct: () => void;
}): ReactNode {
  const client = useQueryClient();
  const labelling = useLabelling();
  const noteProps = useNote(row, note);
  const noteField = useRef<HTMLInputElement>(null);
  const give = async (fields: Partial<PersonLabel>) => {
    const label = fields.label ?? row.label;
    onAct();
    if (!label || !(await askBeforeRelabelling([row], label))) return;
    await labelling.label(row, { sawScore: true, ...fields, label });
    await catchUp(client);
  };
  const good = () => give({ label: "pass" });
  const bad = () => give({ label: "fail" });
  const pin = () => give({ pinned: !row.pinned });
  useShortcuts([
    { ...CASE_KEYS.good, run: good },
    { ...CASE_KEYS.bad, run: bad },
    { ...CASE_KEYS.pin, run: pin },
    { ...CASE_KEYS.note, run: () => noteField.current?.focus() },
  ]);
  return (
    <div className="flex shrink-0 flex-wrap items-center gap-2 border-t bg-surface px-3 py-2">
      <Button look="good" onClick={good}>
        Good <Kbd>G</Kbd>
      </Button>
      <Button look="bad" onClick={bad}>
        Bad <Kbd>B</Kbd>
      </Button>
      <Button icon={Pin} disabled={!row.label} title={CASE_KEYS.pin.does} onClick={pin}>
        {row.pinned ? "Unpin" : "Pin"} <Kbd>P</Kbd>
      </Button>
      <UndoButton set={row.set} />
      <Input
        ref={noteField}
        aria-label="Note"
        placeholder="Note (N)"
        className="min-w-32 flex-1"
        {...noteProps}
        onKeyDown={({ key, currentTarget }) => key === "Enter" && currentTarget.blur()}
      />
    </div>
  );
}
