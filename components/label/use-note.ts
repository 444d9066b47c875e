import { useQueryClient } from "@tanstack/react-query";
import { useEffect, useEffectEvent, useRef, useState } from "react";
import { send } from "@/components/api/client";
import { saveInTurn } from "@/components/api/saves";
import { catchUp } from "@/components/api/use-changes";
import { holdPage } from "@/components/ui/kept";
import type { CaseRow } from "@/lib/cases/labelled-cases";

export interface NoteProps {
  value: string;
  onChange(event: { target: { value: string } }): void;
  onBlur(): void;
}

/** For a field that is keyed by its case. The note is saved on that case when the field is left, or goes away. */
export function useNote(row: CaseRow, stored = ""): NoteProps {
  const client = useQueryClient();
  const [typed, setTyped] = useState<string>();
  const unsent = useRef<string>(undefined);

  function save(): void {
    const note = unsent.current;
    if (note === undefined) return;
    unsent.current = undefined;
    const run = async () => {
      await send("POST", "/sets/[name]/note", { name: row.set }, { case: row.id, note });
      void catchUp(client).then(() => setTyped((now) => (now === note ? undefined : now)));
    };
    void saveInTurn({ key: `note ${row.set} ${row.id}`, what: `The note "${note}"`, case: row.id, run });
    holdPage("note", false);
  }
  const saveOnLeaving = useEffectEvent(save);
  useEffect(() => () => saveOnLeaving(), []);

  return {
    value: typed ?? stored,
    onChange({ target: { value } }) {
      setTyped(value);
      unsent.current = value;
      holdPage("note", true);
    },
    onBlur: save,
  };
}
