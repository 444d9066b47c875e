import { type Question, questionOf } from "@/lib/judges/question";
import type { Rubric } from "./rubric-schema";

/** `wanted`, or with the first number that makes it new. */
export function freeVariantId(rubric: Rubric, wanted: string): string {
  const isTaken = (id: string) => rubric.variants.some((variant) => variant.id === id);
  if (!isTaken(wanted)) return wanted;
  const stem = wanted.replace(/-\d+$/, "");
  let number = 2;
  while (isTaken(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** Adds a variant after its parent. It takes no threshold, since a threshold belongs to one wording. */
export function withVariantAfter(rubric: Rubric, parent: string, id: string, question: Question): Rubric {
  const after = rubric.variants.findIndex((variant) => variant.id === parent);
  return { ...rubric, variants: rubric.variants.toSpliced(after + 1, 0, { id, ...questionOf(question) }) };
}

export function withCopyOf(rubric: Rubric, id: string): Rubric {
  const original = rubric.variants.find((variant) => variant.id === id);
  return original ? withVariantAfter(rubric, id, freeVariantId(rubric, id), original) : rubric;
}
