/** Cohen's kappa over pairs of ratings. Null when chance alone would give full agreement. */
export function kappa<Rating>(pairs: readonly (readonly [Rating, Rating])[]): number | null {
  const [first, second] = [new Map<Rating, number>(), new Map<Rating, number>()];
  let agreed = 0;
  for (const [a, b] of pairs) {
    first.set(a, (first.get(a) ?? 0) + 1);
    second.set(b, (second.get(b) ?? 0) + 1);
    if (a === b) agreed++;
  }
  const byChance = [...first].reduce((sum, [rating, count]) => sum + count * (second.get(rating) ?? 0), 0);
  const all = pairs.length ** 2;
  return byChance === all ? null : (agreed * pairs.length - byChance) / (all - byChance);
}
