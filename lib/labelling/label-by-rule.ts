import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { type Label, labelSchema } from "@/lib/base/files/label-schema";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { addLabels } from "@/lib/cases/add-labels";
import { type CaseRow, readLabelledCases } from "@/lib/cases/labelled-cases";
import { requireSet } from "@/lib/cases/read-set";
import { outranks } from "@/lib/cases/resolve-label";
import { conditionsSchema, describeConditions } from "./case-filter";
import { filterCases } from "./filter-cases";

export const ruleSchema = z.object({
  conditions: conditionsSchema,
  /** Null withdraws what rules have said. */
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

export function labelByRule(
  repo: string,
  set: string,
  { conditions, label, title, dryRun = false }: Rule,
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
    const fresh = matched.filter(
      ({ opinions }) =>
        (opinions.find(({ source, suggested }) => source === "rule" && !suggested)?.label ?? null) !== label,
    );
    if (!dryRun) {
      addLabels(
        repo,
        set,
        fresh.map(({ row }) => ({ case: row.id, label, source: "rule", note: `Rule: ${rule}` })),
      );
    }
    const cases = matched.map(({ row }) => row);
    const outranked = cases.filter(
      (row) => label && row.source && row.label !== label && outranks(row.source, "rule"),
    ).length;
    return { rule, label, dryRun, matched: cases.length, labelled: fresh.length, outranked, cases };
  });
}
