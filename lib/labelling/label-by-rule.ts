import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { type Label, labelSchema } from "@/lib/base/files/label-schema";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { newAction } from "@/lib/cases/action";
import { addLabels } from "@/lib/cases/add-labels";
import type { LabelEvent, NewLabel } from "@/lib/cases/case-schema";
import { readLabelEvents } from "@/lib/cases/label-events";
import { type CaseRow, readLabelledCases } from "@/lib/cases/labelled-cases";
import { requireSet } from "@/lib/cases/read-set";
import { latestFrom, outranks } from "@/lib/cases/resolve-label";
import { conditionsSchema, describeConditions } from "./case-filter";
import { filterCases } from "./filter-cases";

export const ruleSchema = z.object({
  conditions: conditionsSchema,
  /** Null withdraws this rule or, if it was never applied, whatever rules have said of its matches. */
  label: labelSchema.nullable(),
  /** Stands for the conditions in each label's evidence. */
  title: z.string().optional(),
  dryRun: z.boolean().optional(),
});
export type Rule = z.infer<typeof ruleSchema>;

export interface RuleResult {
  rule: string;
  label: Label | null;
  dryRun: boolean;
  matched: number;
  /** Cases on which the rules' word is new. */
  labelled: number;
  /** Matches that keep the opposite label, because it comes from a stronger source. */
  outranked: number;
  /** As they were before. */
  cases: CaseRow[];
}

/** What each rule that still stands says of a case, by its note, the one that counts last. */
function rulesOn(events: readonly LabelEvent[]): Map<string | undefined, Label> {
  const standing = new Map<string | undefined, Label>();
  for (const { source, suggested, label, note, withdraws } of events) {
    if (source !== "rule" || suggested) continue;
    standing.delete(withdraws ?? note);
    if (withdraws !== undefined) continue;
    if (label) standing.set(note, label);
    else standing.clear();
  }
  return standing;
}

/** The event that applies a rule to a case or withdraws it, if that changes anything. */
function ruleEvent(
  events: readonly LabelEvent[],
  { label, note, wasApplied }: { label: Label | null; note: string; wasApplied: boolean },
): Omit<NewLabel, "case"> | undefined {
  const standing = rulesOn(events);
  const last = (): [string | undefined, Label | null] => [...standing].at(-1) ?? [undefined, null];
  if (label)
    return standing.get(note) === label && last()[1] === label ? undefined : { label, source: "rule", note };
  if (!wasApplied) return standing.size > 0 ? { label, source: "rule", note } : undefined;
  if (!standing.delete(note)) return undefined;
  const [otherNote, otherLabel] = last();
  return { label: otherLabel, source: "rule", note: otherNote, withdraws: note };
}

export function labelByRule(
  repo: string,
  set: string,
  { conditions, label, title, dryRun = false }: Rule,
  action = newAction("rule"),
): RuleResult {
  requireSet(repo, set);
  const described = describeConditions(conditions);
  if (!described) {
    throw new RubricError(
      "input",
      "A rule needs a condition: the files that it touches, an author or a pattern.",
    );
  }
  const rule = title ?? described;
  return withWriteLock(repo, () => {
    // A mutant's label comes from how it was made.
    const real = readLabelledCases(repo, [set]).filter(({ row }) => !row.synthetic);
    const matched = filterCases(real, conditions);
    const events = readLabelEvents(repo, set);
    const note = maskSecrets(`Rule: ${rule}`);
    const wasApplied = [...events.values()].some((own) =>
      own.some((each) => each.label && each.note === note),
    );
    const labels = matched.flatMap(({ row: { id } }) => {
      const event = ruleEvent(events.get(id) ?? [], { label, note, wasApplied });
      return event ? { case: id, ...event } : [];
    });
    const fresh = labels.filter(
      (each) => !label || latestFrom(events.get(each.case) ?? [], "rule")?.label !== label,
    );
    if (!dryRun) addLabels(repo, set, labels, action);
    const cases = matched.map(({ row }) => row);
    const outranked = cases.filter(
      (row) => label && row.source && row.label !== label && outranks(row.source, "rule"),
    ).length;
    return { rule, label, dryRun, matched: cases.length, labelled: fresh.length, outranked, cases };
  });
}
