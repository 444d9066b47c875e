import { useMutation, useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { send } from "@/components/api/client";
import { apiQuery } from "@/components/api/use-api";
import type { Label } from "@/lib/base/files/label-schema";
import type { CaseRow } from "@/lib/cases/labelled-cases";

interface Change {
  case: string;
  label: Label | null;
  note?: string;
  chosenByScore?: boolean;
}

export interface Labelling {
  canUndo: boolean;
  /** The last change that is known to be on disk. */
  lastSaved?: CaseRow;
  error: Error | null;
  label(row: CaseRow, label: Label | null, more?: Pick<Change, "note" | "chosenByScore">): void;
  undo(): void;
}

/** Labels are sent in order, and a row changes only when the server says that its label is on disk. */
export function useLabelling(set: string, open: (id: string) => void): Labelling {
  const client = useQueryClient();
  const [history, setHistory] = useState<{ change: Change; before: Label | null }[]>([]);

  const [lastSaved, setLastSaved] = useState<CaseRow>();
  const [error, setError] = useState<Error | null>(null);

  const { mutate } = useMutation({
    scope: { id: "labels" },
    mutationFn: (change: Change) => send("POST", "/sets/[name]/labels", { name: set }, change),
    onSuccess(saved) {
      if (!saved) return;
      client.setQueryData(
        apiQuery("/sets/[name]", { name: set }).queryKey,
        (view) => view && { ...view, rows: view.rows.map((row) => (row.id === saved.id ? saved : row)) },
      );
      setLastSaved(saved);
      setError(null);
    },
    onError(thrown, change) {
      setError(new Error(`The label was not saved. ${thrown.message}`));
      setHistory((steps) => steps.filter((step) => step.change !== change));
      open(change.case);
    },
  });

  return {
    canUndo: history.length > 0,
    lastSaved,
    error,
    label(row, label, more) {
      const change = { case: row.id, label, ...more };
      const earlier = history.findLast((step) => step.change.case === row.id);
      setHistory([...history, { change, before: earlier ? earlier.change.label : row.personLabel }]);

      mutate(change);
    },
    undo() {
      const last = history.at(-1);
      if (!last) return;
      setHistory(history.slice(0, -1));
      mutate({ case: last.change.case, label: last.before });
      open(last.change.case);
    },
  };
}
