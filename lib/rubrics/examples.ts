/** A template's cases are copied to a set named after it with this ending. */
export const EXAMPLES_SUFFIX = "-examples";

export function isExampleSet(set: string): boolean {
  return set.endsWith(EXAMPLES_SUFFIX);
}
