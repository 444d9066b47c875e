import type { Label } from "@/lib/base/files/label-schema";

export interface PassRule {
  passWhen: boolean;
  threshold: number;
}

/** A score on the threshold passes, whichever way the rubric reads. */
export function passes(score: number, { passWhen, threshold }: PassRule): boolean {
  return passWhen ? score >= threshold : score <= threshold;
}

/** How many of the ascending scores pass. */
export function countPassing(sorted: readonly number[], rule: PassRule): number {
  let [low, high] = [0, sorted.length];
  while (low < high) {
    const middle = (low + high) >> 1;
    if (passes(sorted[middle] as number, rule) === rule.passWhen) high = middle;
    else low = middle + 1;
  }
  return rule.passWhen ? sorted.length - low : low;
}

export type Mistake = "false-rejection" | "miss";

export function mistakeOf(
  label: Label | null,
  score: number | null | undefined,
  rule: PassRule,
): Mistake | null {
  if (label === null || typeof score !== "number" || passes(score, rule) === (label === "pass")) return null;
  return label === "pass" ? "false-rejection" : "miss";
}
