import * as z from "zod";
import { appendJsonl } from "@/lib/base/files/jsonl";
import { labelSchema } from "@/lib/base/files/label-schema";
import { setFile } from "@/lib/base/files/layout";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { gitUser } from "@/lib/base/git/repository";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import type { LabelEvent, NewLabel } from "./case-schema";
import { findById } from "./find-by-id";
import { readLabelEvents } from "./label-events";
import { type CaseRow, readLabelledCases } from "./labelled-cases";
import { readCases, requireSet } from "./read-set";
import { disagreementIn, disputeIn, latestFrom } from "./resolve-label";

/** Appends label events, with their notes masked. Each is dated after its case's earlier ones, whatever the clock says. */
export function addLabels(repo: string, set: string, labels: readonly NewLabel[]): void {
  const by = labels.some(({ source }) => source === "person") ? gitUser(repo) : undefined;
  withWriteLock(repo, () => {
    const earlier = readLabelEvents(repo, set);
    const events = labels.map((label) => {
      const last = earlier.get(label.case)?.at(-1);
      const at = new Date(Math.max(Date.now(), last ? Date.parse(last.at) + 1 : 0)).toISOString();
      return {
        ...label,
        note: label.note && maskSecrets(label.note),
        by: label.source === "person" && !label.suggested ? by : label.by,
        at,
      };
    });
    appendJsonl(setFile(repo, set, "labels.jsonl"), events);
  });
}

export const personLabelSchema = z.object({
  /** Null withdraws it. */
  label: labelSchema.nullable(),
  note: z.string().optional(),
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
  labelOf: (id: string, events: readonly LabelEvent[]) => NewLabel,
): CaseRow[] {
  requireSet(repo, set);
  return withWriteLock(repo, () => {
    const ids = new Set(names.map((name) => findById(readCases(repo, set), name, [set]).id));
    const earlier = readLabelEvents(repo, set);
    addLabels(
      repo,
      set,
      [...ids].map((id) => labelOf(id, earlier.get(id) ?? [])),
    );
    return readLabelledCases(repo, [set]).flatMap(({ row }) => (ids.has(row.id) ? row : []));
  });
}

/** A note and a pin last for as long as the label stays the same. `chosen` holds the cases that a score put forward. */
export function labelCases(
  repo: string,
  set: string,
  names: readonly string[],
  given: PersonLabel,
  chosen?: ReadonlySet<string>,
): CaseRow[] {
  return labelEach(repo, set, names, (id, events) => {
    // Agreeing with a dispute takes over its reason and its pin.
    const earlierWords = events.filter(
      (event) => event === disputeIn(events) || event === latestFrom(events, "person"),
    );
    const kept = earlierWords.findLast(({ label }) => label === given.label);
    return {
      case: id,
      label: given.label,
      source: "person",
      note: given.note ?? kept?.note,
      pinned: (given.pinned ?? kept?.pinned) || undefined,
      sawScore: given.sawScore,
      chosenByScore: given.chosenByScore || chosen?.has(id) || undefined,
      settles: disagreementIn(events).length > 0 || undefined,
    };
  });
}

export function labelAsModel(
  repo: string,
  set: string,
  names: readonly string[],
  { model, label, note }: Pick<PersonLabel, "label" | "note"> & { model: string },
  chosen: ReadonlySet<string>,
): CaseRow[] {
  return labelEach(repo, set, names, (id) => ({
    case: id,
    label,
    source: "model",
    by: model,
    note,
    chosenByScore: chosen.has(id) || undefined,
  }));
}
