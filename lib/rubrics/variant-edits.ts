import type { Rubric } from "./rubric-schema";
import type { LearnedVariant, Variant } from "./variant-schema";

/** `wanted`, or with the first number that makes it new. */
export function freeVariantId(rubric: Rubric, wanted: string): string {
  const isTaken = (id: string) => rubric.variants.some((variant) => variant.id === id);
  if (!isTaken(wanted)) return wanted;
  const stem = wanted.replace(/-\d+$/, "");
  let number = 2;
  while (isTaken(`${stem}-${number}`)) number++;
  return `${stem}-${number}`;
}

/** Adds a variant after its parent. It takes no threshold, since a threshold belongs to one variant's scores. */
export function withVariantAfter(rubric: Rubric, parent: string, variant: Variant): Rubric {
  const after = rubric.variants.findIndex(({ id }) => id === parent);
  const { threshold: _threshold, thresholdModel: _model, ...added } = variant;
  return { ...rubric, variants: rubric.variants.toSpliced(after + 1, 0, added) };
}

export function withCopyOf(rubric: Rubric, id: string): Rubric {
  const original = rubric.variants.find((variant) => variant.id === id);
  return original ? withVariantAfter(rubric, id, { ...original, id: freeVariantId(rubric, id) }) : rubric;
}

/** A draft's learned model, with a feature struck out or put back. Its threshold goes with its old scores. */
export function withFeature(variant: LearnedVariant, feature: string, isStruck: boolean): LearnedVariant {
  const others = (variant.learned.without ?? []).filter((each) => each !== feature);
  const without = isStruck ? [...others, feature] : others;
  return { id: variant.id, learned: without.length > 0 ? { without } : {} };
}
