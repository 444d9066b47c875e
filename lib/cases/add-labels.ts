import * as z from "zod";
import { appendJsonl } from "@/lib/base/files/jsonl";
import { labelSchema } from "@/lib/base/files/label-schema";
import { setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { gitUser } from "@/lib/base/git/repository";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { newAction } from "./action";
import type { LabelEvent, NewLabel } from "./case-schema";
import { readHistories, readLabelEvents } from "./label-events";
import { type CaseRow, readLabelledCases } from "./labelled-cases";
import { findCaseIds, requireSet } from "./read-set";
import { disagreementIn, disputeIn, latestFrom } from "./resolve-label";
import { followRulings } from "./ruling";

/** Whose actions these are. */
export function actorIn(repo: string): string {
  return gitUser(repo) ?? "someone";
}

/** Appends an action's events, with their notes masked. Each is dated after its case's earlier ones, whatever the clock says. */
export function addLabels(repo: string, set: string, labels: readonly NewLabel[], action: string): void {
  if (labels.length === 0) return;
  const actor = actorIn(repo);
  withWriteLock(repo, () => {
    const earlier = readHistories(repo, set);
    const now = Date.now();
    const events = labels.map((label) => {
      const last = earlier.get(label.case)?.written.findLast(({ added }) => !added);
      const at = new Date(Math.max(now, last ? Date.parse(last.at) + 1 : 0)).toISOString();
      const who = label.source === "model" && label.by ? { runBy: actor } : { by: actor };
      return { ...label, note: label.note && maskSecrets(label.note), ...who, at, action };
    });
    appendJsonl(setFile(repo, set, "labels.jsonl"), events);
    const ruled = labels.filter(({ source, suggested }) => source === "person" && !suggested);
    if (ruled.length > 0)
      followRulings(
        repo,
        set,
        ruled.map((label) => label.case),
      );
  });
}

export const personLabelSchema = z.object({
  /** Null withdraws it. */
  label: labelSchema.nullable(),
  note: z.string().optional(),
  /** The note stays even if the label changes, for a screen that shows it beside the keys. */
  keepNote: z.boolean().optional(),
  pinned: z.boolean().optional(),
  sawScore: z.boolean().optional(),
  chosenByScore: z.boolean().optional(),
});
export type PersonLabel = z.infer<typeof personLabelSchema>;

/** Labels the cases that `names` stand for, and gives them as they then are. */
function labelEach(
  repo: string,
  set: string,
  names: readonly string[],
  action: string,
  labelOf: (id: string, events: readonly LabelEvent[]) => NewLabel,
): CaseRow[] {
  requireSet(repo, set);
  return withWriteLock(repo, () => {
    const ids = findCaseIds(repo, set, names);
    const earlier = readLabelEvents(repo, set);
    addLabels(
      repo,
      set,
      [...ids].map((id) => labelOf(id, earlier.get(id) ?? [])),
      action,
    );
    return readLabelledCases(repo, [set])
      .map(({ row }) => row)
      .filter(({ id }) => ids.has(id));
  });
}

/** A note and a pin last for as long as the label stays the same. `chosen` holds the cases that a score put forward. */
export function labelCases(
  repo: string,
  set: string,
  names: readonly string[],
  given: PersonLabel,
  { chosen, action = newAction("label") }: { chosen?: ReadonlySet<string>; action?: string } = {},
): CaseRow[] {
  return labelEach(repo, set, names, action, (id, events) => {
    const own = latestFrom(events, "person");
    // Agreeing with a dispute takes over its reason and its pin.
    const earlierWords = events.filter((event) => event === disputeIn(events) || event === own);
    const kept = earlierWords.findLast(({ label }) => label === given.label);
    return {
      case: id,
      label: given.label,
      source: "person",
      note: given.note ?? kept?.note ?? (given.keepNote || own?.label === null ? own?.note : undefined),
      pinned: (given.pinned ?? kept?.pinned) || undefined,
      sawScore: given.sawScore,
      chosenByScore: given.chosenByScore || chosen?.has(id) || undefined,
      settles: disagreementIn(events).length > 0 || undefined,
    };
  });
}

/** Sets a person's note, and leaves the label as it is, or absent. An empty note deletes it. */
export function noteCases(repo: string, set: string, names: readonly string[], note: string): CaseRow[] {
  return labelEach(repo, set, names, newAction("note"), (id, events) => {
    const { label = null, pinned, sawScore } = latestFrom(events, "person") ?? {};
    return { case: id, label, source: "person", note: note.trim() || undefined, pinned, sawScore };
  });
}

export function labelAsModel(
  repo: string,
  set: string,
  names: readonly string[],
  { model, label, note }: Pick<PersonLabel, "label" | "note"> & { model: string },
  chosen: ReadonlySet<string>,
): CaseRow[] {
  return labelEach(repo, set, names, newAction("label"), (id) => ({
    case: id,
    label,
    source: "model",
    by: model,
    note,
    chosenByScore: chosen.has(id) || undefined,
  }));
}
