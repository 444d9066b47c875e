import { RubricError } from "@/lib/base/errors";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { plural } from "@/lib/base/text/format";
import { type ActionKind, kindOfAction, newAction, timeOfAction } from "./action";
import { actorIn, addLabels } from "./add-labels";
import { type CaseEvent, type CaseHistory, historyOf, restated, shownBy } from "./case-history";
import type { LabelEvent } from "./case-schema";
import { readHistories } from "./label-events";
import { placeOf } from "./labelled-cases";
import { readStoredCases, requireSet } from "./read-set";

/** An action that can be taken back. */
export interface Undoable {
  action: string;
  kind: ActionKind;
  at: string;
  /** To follow "Undo". */
  description: string;
  cases: number;
  /** The case, when it was about just one. */
  case?: string;
  /** Cases that leave the set with it. */
  removes: number;
  /** Cases that it added and that stay, because someone has worked on them since. */
  keeps: number;
}

interface Step {
  id: string;
  own: CaseEvent[];
  before: CaseHistory;
  after: CaseHistory;
}

/** A dispute has its own record among the rubric's events, and is withdrawn there. */
function lastEventOf(actor: string, histories: ReadonlyMap<string, CaseHistory>): LabelEvent | undefined {
  let last: LabelEvent | undefined;
  for (const { written } of histories.values()) {
    for (const event of written) {
      const { action, undoes, by, runBy = by } = event;
      if (!action || undoes || runBy !== actor || action === last?.action) continue;
      if (kindOfAction(action) === "dispute" || written.some((each) => each.undoes === action)) continue;
      if (!last || timeOfAction(event) > timeOfAction(last)) last = event;
    }
  }
  return last;
}

function stepsOf(action: string, histories: ReadonlyMap<string, CaseHistory>): Step[] {
  return [...histories].flatMap(([id, before]) => {
    const own = before.written.filter((event) => event.action === action);
    return own[0]
      ? {
          id,
          own,
          before,
          after: historyOf([...before.written, { ...own[0], added: undefined, undoes: action }]),
        }
      : [];
  });
}

function describe(kind: ActionKind, steps: readonly Step[], place: string | undefined): string {
  const events = steps.flatMap(({ own }) => own);
  const said = events.filter(({ removed, suggested }) => removed === undefined && !suggested);
  const cases = place ?? plural(steps.length, "case");
  if (kind === "remove") return `the removal of ${cases}`;
  if (kind === "note") return `the note${events[0]?.note ? ` "${events[0].note}"` : ""} on ${cases}`;
  if (kind === "import") {
    const added = steps.filter(({ own }) => own.some(({ added, removed }) => added || removed === false));
    return `the import of ${plural(added.length, "case")} and ${plural(said.length, "label")}`;
  }
  const labels = new Set(said.map(({ label }) => label));
  const [first] = said;
  if (kind === "rule") {
    const rules = new Set(said.map(({ note, withdraws }) => (withdraws ?? note)?.replace(/^Rule: /, "")));
    const name = rules.size === 1 && [...rules][0] ? `the rule "${[...rules][0]}"` : "the rules";
    return `${first?.withdraws || !first?.label ? "the withdrawal of " : ""}${name} on ${cases}`;
  }
  if (labels.size > 1) return "the bad copy, and the label of its original";
  const whose = first?.source === "model" ? `${first.by}'s` : "the";
  if (!first?.label) return `the clearing of ${cases}`;
  return `${whose} label "${first.label === "pass" ? "good" : "bad"}" on ${cases}`;
}

function planUndo(repo: string, set: string): { undoable: Undoable; steps: Step[] } | undefined {
  requireSet(repo, set);
  const histories = readHistories(repo, set);
  const last = lastEventOf(actorIn(repo), histories);
  if (!last?.action) return undefined;
  const { action } = last;
  const [kind, steps] = [kindOfAction(action), stepsOf(action, histories)];
  const only = steps.length === 1 ? readStoredCases(repo, set).get(last.case) : undefined;
  const place = only && (only.state.path ? placeOf(only) : `case ${only.id}`);
  const undoable = {
    action,
    kind,
    at: new Date(timeOfAction(last)).toISOString(),
    description: describe(kind, steps, place),
    cases: steps.length,
    case: only?.id,
    removes: steps.filter(({ before, after }) => after.isRemoved && !before.isRemoved).length,
    keeps: steps.filter(({ own, after }) => own.some(({ added }) => added) && !after.isRemoved).length,
  };
  return { undoable, steps };
}

/** This person's last action on a set that still stands. */
export function findUndoable(repo: string, set: string): Undoable | null {
  return planUndo(repo, set)?.undoable ?? null;
}

/** Takes it back. With `expected`, only if that is still the last. */
export function undo(repo: string, set: string, expected?: string): Undoable {
  return withWriteLock(repo, () => {
    const { undoable, steps } = planUndo(repo, set) ?? refuseUndo(repo, set);
    if (expected !== undefined && expected !== undoable.action)
      throw new RubricError(
        "conflict",
        `Nothing was undone, because your last action is now ${undoable.description}.`,
      );
    const events = steps.flatMap(({ id, before, after }) =>
      restated(id, shownBy(before), shownBy(after)).map((label) => ({
        ...label,
        undoes: undoable.action,
        removed: before.isRemoved === after.isRemoved ? undefined : after.isRemoved,
      })),
    );
    addLabels(repo, set, events, newAction("undo"));
    return undoable;
  });
}

export function refuseUndo(repo: string, set: string): never {
  throw new RubricError(
    "not-found",
    `"${set}" has nothing by ${actorIn(repo)} to undo. A teammate's labels, and those from before undo was recorded, are changed by labelling again.`,
  );
}
