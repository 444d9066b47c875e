import { valueFor } from "@/lib/base/stats/figures";
import type { Question } from "@/lib/judges/question";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { isWording, type Variant } from "@/lib/rubrics/variant-schema";
import { KINDS } from "@/lib/subjects/kinds";
import type { Tuning } from "../calibrate";

const LEANINGS = {
  title: "the title, which an author can reword",
  length: "length, which an author can pad or trim",
};

/** The embedded judge holds a line to the field that it names. Any other judge reads them all. */
function readsTitle({ statement, trueWhen, falseWhen }: Question, isMatcher: boolean): boolean {
  const lines = [...(trueWhen.length > 0 ? trueWhen : [statement]), ...falseWhen];
  return !isMatcher || lines.some((line) => line.includes("`title`") || !/`(files|diff)`/.test(line));
}

/** Warnings that a variant's score rests on something that an author can write their way round. */
export function waysRound(
  variant: Variant,
  { subject, role }: Pick<Rubric, "subject" | "role">,
  { learned = {} }: Pick<Tuning, "learned">,
  isMatcher: boolean,
): string[] {
  const { id } = variant;
  const summary = valueFor(learned, id);
  if (variant.learned && summary && !summary.needs)
    return summary.leansOn.map(
      (way) => `${id} rests much on ${LEANINGS[way]}. To see how it does without, strike out "${way}".`,
    );
  if (role !== "merge" || !KINDS[subject].fields.includes("title")) return [];
  if (variant.pattern?.field === "title") return [`${id} rests on ${LEANINGS.title}.`];
  if (!isWording(variant) || !readsTitle(variant, isMatcher)) return [];
  const fix = isMatcher ? "Start each of its lines with `files` or `diff`." : "Pair it with a gate on paths.";
  return [`${id} reads ${LEANINGS.title} to sound harmless. ${fix}`];
}
