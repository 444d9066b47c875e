import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { send } from "@/components/api/client";
import { saveInTurn } from "@/components/api/saves";
import { apiQuery } from "@/components/api/use-api";
import type { PersonLabel } from "@/lib/cases/add-labels";
import type { CaseRow } from "@/lib/cases/labelled-cases";

export interface Labelling {
  /** The last change that is known to be on disk. */
  lastSaved?: CaseRow;
  label(row: CaseRow, given: PersonLabel): Promise<void>;
}

/** A row changes only when the server says that its label is on disk. */
export function useLabelling(): Labelling {
  const client = useQueryClient();
  const [lastSaved, setLastSaved] = useState<CaseRow>();

  async function write({ id, set: name }: CaseRow, given: PersonLabel): Promise<void> {
    const saved = await send("POST", "/sets/[name]/labels", { name }, { case: id, keepNote: true, ...given });
    if (!saved) return;
    client.setQueryData(
      apiQuery("/sets/[name]", { name }).queryKey,
      (view) => view && { ...view, rows: view.rows.map((row) => (row.id === saved.id ? saved : row)) },
    );
    setLastSaved(saved);
  }

  return {
    lastSaved,
    label: (row, given) =>
      saveInTurn({
        key: `label ${row.set} ${row.id}`,
        what: `The label of "${row.headline}"`,
        case: row.id,
        run: () => write(row, given),
      }),
  };
}
