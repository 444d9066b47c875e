import { withWriteLock } from "@/lib/base/files/write-lock";
import { newAction } from "./action";
import { addLabels } from "./add-labels";
import { restated } from "./case-history";
import { readLabelEvents } from "./label-events";
import { findCaseIds, readCases, requireSet } from "./read-set";

/** Takes cases out of a set, or all of them, and gives their ids. The files keep them, for `undo` and `verify`. */
export function removeCases(repo: string, set: string, names: readonly string[] | "all"): string[] {
  requireSet(repo, set);
  return withWriteLock(repo, () => {
    const ids = [...(names === "all" ? readCases(repo, set).keys() : findCaseIds(repo, set, names))];
    const events = readLabelEvents(repo, set);
    const withdrawals = ids.flatMap((id) => restated(id, events.get(id) ?? [], []));
    addLabels(
      repo,
      set,
      withdrawals.map((label) => ({ ...label, removed: true })),
      newAction("remove"),
    );
    return ids;
  });
}
