import { RubricError } from "@/lib/base/errors";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { kindOfAction, newAction, timeOfAction } from "./action";
import { actorIn, addLabels } from "./add-labels";
import type { CaseEvent } from "./case-history";
import type { NewLabel } from "./case-schema";
import { readHistories } from "./label-events";
import { requireSet } from "./read-set";
import { findUndoable, type Undoable } from "./undo";

/** The last undo that was not taken back, unless its author has done something new since. */
function lastUndoOf(actor: string, events: readonly CaseEvent[]): CaseEvent | undefined {
  const redone = new Set(events.flatMap(({ redoes }) => redoes ?? []));
  const [last] = events
    .filter(
      ({ action, redoes, by, runBy = by }) => action && runBy === actor && !redoes && !redone.has(action),
    )
    .sort((a, b) => timeOfAction(b) - timeOfAction(a));
  return last?.undoes ? last : undefined;
}

/** A case is in the file already, so its arrival is said again as a return. */
function saidAgain({
  format: _format,
  at: _at,
  action: _action,
  runBy: _runBy,
  added,
  ...said
}: CaseEvent): NewLabel {
  return added ? { ...said, removed: false } : said;
}

/** Takes back this person's last undo, by writing what it took back as a new action. With `expected`, only if that is what it took back. */
export function redo(repo: string, set: string, expected?: string): Undoable {
  requireSet(repo, set);
  return withWriteLock(repo, () => {
    const events = [...readHistories(repo, set).values()].flatMap(({ written }) => written);
    const { action: redoes, undoes } = lastUndoOf(actorIn(repo), events) ?? {};
    const labels = events
      .filter(({ action }) => undoes && action === undoes)
      .map((event) => ({ ...saidAgain(event), redoes }));
    if (!undoes || labels.length === 0 || (expected ?? undoes) !== undoes)
      throw new RubricError(
        "not-found",
        `"${set}" has nothing to redo. That works only straight after your own undo.`,
      );
    addLabels(repo, set, labels, newAction(kindOfAction(undoes)));
    return findUndoable(repo, set) as Undoable;
  });
}
