/** The set that a rubric's new cases go to. */
export function firstSetOf({ name, sets }: { name: string; sets: readonly string[] }): string {
  return sets[0] ?? name;
}
