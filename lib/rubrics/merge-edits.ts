import type { Rubric } from "./rubric-schema";
import type { Variant } from "./variant-schema";

const isSame = (a: unknown, b: unknown) => JSON.stringify(a) === JSON.stringify(b);

function mergeFields<Fields extends object>(base: Fields, mine: Fields, theirs: Fields): Fields {
  const keys = Object.keys({ ...base, ...mine }) as (keyof Fields)[];
  const changed = keys.filter((key) => !isSame(base[key], mine[key]));
  return { ...theirs, ...Object.fromEntries(changed.map((key) => [key, mine[key]])) };
}

function mergeVariants(base: Variant[], mine: Variant[], theirs: Variant[]): Variant[] {
  const twinIn = (variants: Variant[], { id }: Variant) => variants.find((each) => each.id === id);
  const merged = theirs.flatMap((variant) => {
    const [before, own] = [twinIn(base, variant), twinIn(mine, variant)];
    if (!before) return own ?? variant;
    return own ? mergeFields(before, own, variant) : [];
  });
  for (const [at, own] of mine.entries())
    if (!twinIn(theirs, own) && !isSame(own, twinIn(base, own))) merged.splice(at, 0, own);
  return merged;
}

/** Lays what I changed since `base` over someone else's save. Mine wins only in a field that we both changed. */
export function mergeEdits(base: Rubric, mine: Rubric, theirs: Rubric): Rubric {
  return {
    ...mergeFields(base, mine, theirs),
    variants: mergeVariants(base.variants, mine.variants, theirs.variants),
  };
}
