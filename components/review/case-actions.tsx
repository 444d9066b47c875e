import { Pin } from "lucide-react";
import { type ReactNode, useRef } from "react";
import { useSend } from "@/components/api/use-api";
import { Kbd } from "@/components/ui/badge";
import { Button } from "@/components/ui/button";
import { Input } from "@/components/ui/fields";
import { ErrorNotice } from "@/components/ui/notice";
import { type Shortcut, useShortcuts } from "@/components/ui/use-shortcuts";
import type { PersonLabel } from "@/lib/cases/add-labels";
import type { CaseRow } from "@/lib/cases/labelled-cases";

export const CASE_KEYS = {
  good: { keys: ["g"], does: "Label it good" },
  bad: { keys: ["b"], does: "Label it bad" },
  pin: { keys: ["p"], does: "Pin it, so that no version may get it wrong" },
  note: { keys: ["n"], does: "Write a note" },
} satisfies Record<string, Omit<Shortcut, "run">>;

/** Relabel, pin or annotate a case. The label records that a score was in view. */
export function CaseActions({ row, onAct }: { row: CaseRow; onAct: () => void }): ReactNode {
  const save = useSend("POST", "/sets/[name]/labels", { name: row.set });
  const noteField = useRef<HTMLInputElement>(null);
  const give = (fields: Partial<PersonLabel>) => {
    const label = fields.label ?? row.label;
    onAct();
    if (label) save.mutate({ case: row.id, sawScore: true, ...fields, label });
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
      <Input
        key={row.id}
        ref={noteField}
        aria-label="Note"
        placeholder="Note (N, then Enter)"
        disabled={!row.label}
        className="flex-1"
        onKeyDown={({ key, currentTarget }) => {
          if (key !== "Enter") return;
          give({ note: currentTarget.value.trim() });
          currentTarget.blur();
        }}
      />
      <ErrorNotice error={save.error} />
    </div>
  );
}
