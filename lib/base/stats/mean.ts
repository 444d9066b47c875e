/** Rounded only enough that equal scores give their own value back. */
export function meanOf(scores: readonly number[]): number {
  if (scores.length === 1) return scores[0] as number;
  return Number((scores.reduce((sum, score) => sum + score, 0) / scores.length).toPrecision(12));
}
