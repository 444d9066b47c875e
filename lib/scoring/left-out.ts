import { formatCount, plural } from "@/lib/base/text/format";
import { hasContext } from "@/lib/subjects/contexts/fit-context";
import type { Wording } from "./request-keys";
import type { RubricContext } from "./rubric-context";

/** A bad case that `when` keeps from the judge is a miss that no figure shows. */
function describeUnconcerned({ unconcerned }: RubricContext): string[] {
  if (unconcerned.length === 0) return [];
  const bad = unconcerned.filter(({ row }) => row.label === "fail" && !row.synthetic).length;
  const missed =
    bad > 0
      ? ` A check would miss the ${formatCount(bad)} labelled bad: widen it if the rule is about them.`
      : "";
  return [`applies.when leaves out ${plural(unconcerned.length, "case")}.${missed}`];
}

/** The cases that are in no figure of these wordings, and why. */
export function describeLeftOut(rubricContext: RubricContext, wordings: readonly Wording[]): string[] {
  const withoutContext = wordings.flatMap(({ id, question }) => {
    const count = rubricContext.cases.filter(({ context }) => !hasContext(context, question.context)).length;
    return count > 0
      ? `"${id}" has no score for ${plural(count, "case")} whose context cannot be read, since git does not have the code that ${count === 1 ? "it" : "they"} came from.`
      : [];
  });
  return [...describeUnconcerned(rubricContext), ...withoutContext];
}
