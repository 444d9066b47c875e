import { withWriteLock } from "@/db/write-lock";
import { RubricError } from "@/lib/errors";
import { appendJsonl } from "@/lib/files/jsonl";
import { setFile } from "@/lib/files/layout";
import { gitUser } from "@/lib/git/repository";
import type { Label, NewLabel } from "./case-schema";
import { readCases, readLabelEvents, requireSet } from "./read-set";
import { latestFrom } from "./resolve-label";

/** Appends label events. Each is dated after its case's earlier ones, whatever the clock says. */
export function addLabels(repo: string, set: string, labels: readonly NewLabel[]): void {
  const by = labels.some(({ source }) => source === "person") ? gitUser(repo) : undefined;
  withWriteLock(repo, () => {
    const earlier = readLabelEvents(repo, set);
    const events = labels.map((label) => {
      const last = earlier.get(label.case)?.at(-1);
      const at = new Date(Math.max(Date.now(), last ? Date.parse(last.at) + 1 : 0)).toISOString();
      return { ...label, by: label.source === "person" ? by : undefined, at };
    });
    appendJsonl(setFile(repo, set, "labels.jsonl"), events);
  });
}

/** A full id, or the start of exactly one. */
function findCaseId(repo: string, set: string, text: string): string {
  const cases = readCases(repo, set);
  if (cases.has(text)) return text;
  const [only, ...others] = text.length >= 4 ? [...cases.keys()].filter((id) => id.startsWith(text)) : [];
  if (only && others.length === 0) return only;
  const fault = only ? "has several cases that start with" : "has no case";
  throw new RubricError(
    "not-found",
    `Set "${set}" ${fault} "${text}". List the ids with "rubric cases ${set}".`,
  );
}

/** A person's label; `null` withdraws it. A pin lasts for as long as the label stays the same. */
export function labelCase(
  repo: string,
  set: string,
  input: { case: string; label: Label | null; note?: string },
): string {
  requireSet(repo, set);
  return withWriteLock(repo, () => {
    const id = findCaseId(repo, set, input.case);
    const last = latestFrom(readLabelEvents(repo, set).get(id) ?? [], "person");
    const kept = last?.label === input.label ? last : undefined;
    const note = input.note ?? kept?.note;
    addLabels(repo, set, [{ case: id, label: input.label, source: "person", note, pinned: kept?.pinned }]);
    return id;
  });
}
