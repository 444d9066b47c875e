import { useQueryClient } from "@tanstack/react-query";
import { useState } from "react";
import { get, send } from "@/components/api/client";
import { dropFailedSave, inTurn, lastFailedSave } from "@/components/api/saves";
import { apiQuery, useApi } from "@/components/api/use-api";
import { catchUp } from "@/components/api/use-changes";
import { askFirst, tell } from "@/components/ui/ask";
import { formatMoment } from "@/components/ui/format-moment";
import { describeEffects, isSlight } from "@/lib/cases/describe-undo";
import type { Undoable } from "@/lib/cases/undo";

export interface Undoing {
  /** What it would take back, as of a moment ago. */
  next: Undoable | null | undefined;
  isBusy: boolean;
  undo(): void;
}

function agreesTo(next: Undoable): Promise<boolean> {
  return askFirst({
    title: "Undo this?",
    lines: [`This takes back ${next.description}, from ${formatMoment(next.at)}.`, ...describeEffects(next)],
    action: "Undo it",
  });
}

/** The history is in the set's files, so it is the same on every screen, and after a restart. */
export function useUndo(name: string | undefined, onUndone?: (id: string | undefined) => void): Undoing {
  const client = useQueryClient();
  const next = useApi("/sets/[name]/undo", name ? { name } : null).data;
  const [busy, setBusy] = useState(0);

  async function refresh(set: string): Promise<void> {
    await client.invalidateQueries(apiQuery("/sets/[name]", { name: set }));
    void catchUp(client);
  }

  async function bringBack(set: string, { action, description }: Undoable): Promise<void> {
    await send("PUT", "/sets/[name]/undo", { name: set }, { action });
    await refresh(set);
    tell(`Brought back ${description}.`);
  }

  async function takeBack(set: string): Promise<void> {
    const failed = lastFailedSave();
    if (failed) {
      dropFailedSave(failed.key);
      return onUndone?.(failed.case);
    }
    const last = await get("/sets/[name]/undo", { name: set });
    if (!last) return tell("You have nothing to undo in this set.", "info");
    if (!isSlight(last) && !(await agreesTo(last))) return;
    await send("POST", "/sets/[name]/undo", { name: set }, { action: last.action });
    await refresh(set);
    const run = () =>
      inTurn(() => bringBack(set, last)).catch((thrown: Error) => tell(thrown.message, "error"));
    tell(`Undid ${last.description}.`, "done", { label: "Redo", run });
    onUndone?.(last.case);
  }

  return {
    next,
    isBusy: busy > 0,
    undo() {
      if (!name) return;
      setBusy((count) => count + 1);
      inTurn(() => takeBack(name))
        .catch((thrown: Error) => tell(`Nothing was undone. ${thrown.message}`, "error"))
        .finally(() => setBusy((count) => count - 1));
    },
  };
}
