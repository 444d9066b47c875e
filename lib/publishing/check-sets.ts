import { groupBy } from "@/lib/base/group-by";
import { misfitOf } from "@/lib/cases/other-subject";
import { selectionOfDraft } from "@/lib/rubrics/selection-of";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import type { Measurement } from "./measure-variant";

/** Figures from cases of another subject say nothing of what the check will judge. */
export async function checkSets({
  draft: { name, rubric },
  cases,
}: RubricContext): Promise<Pick<Measurement, "warnings" | "objections">> {
  const found = { warnings: [] as string[], objections: [] as string[] };
  if (rubric.variants.length === 0) return found;
  const labelled = cases.filter(({ row }) => row.label !== null);
  for (const [set, held] of groupBy(labelled, ({ row }) => row.set)) {
    const misfit = await misfitOf(selectionOfDraft(rubric), held);
    if (!misfit) continue;
    found[misfit === "sure" ? "objections" : "warnings"].push(
      `The check judges ${rubric.subject}s, and the set "${set}" ${misfit === "sure" ? "holds" : "seems to hold"} cases of another subject, so its figures do not describe the check. Correct "subject" or "sets" in rubrics/${name}/rubric.yaml.`,
    );
  }
  return found;
}
