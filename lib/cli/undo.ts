import { describeEffects } from "@/lib/cases/describe-undo";
import { redo } from "@/lib/cases/redo";
import { findUndoable, refuseUndo, undo } from "@/lib/cases/undo";
import type { CommandOutput } from "./output";
import type { UndoFlags } from "./usage/cases";

export function undoCommand(repo: string, set: string, flags: UndoFlags): CommandOutput {
  if (flags.redo) {
    const redone = redo(repo, set);
    return { json: { set, redone }, text: `Brought back ${redone.description}.` };
  }
  const dryRun = flags.dryRun === true;
  const undone = dryRun ? (findUndoable(repo, set) ?? refuseUndo(repo, set)) : undo(repo, set);
  const next = dryRun ? null : findUndoable(repo, set);
  return {
    json: { set, dryRun, undone, next },
    text: [
      [`${dryRun ? "Would undo" : "Undid"} ${undone.description}.`, ...describeEffects(undone)].join(" "),
      ...(dryRun ? [] : [`"rubric undo ${set} --redo" brings it back.`]),
      ...(next ? [`Another undo would take back ${next.description}.`] : []),
    ].join("\n"),
  };
}
