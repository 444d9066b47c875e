interface Count {
  count: number;
  of: number;
}

/** Fisher's exact test, one-sided: the chance of `seen` or more if both counts came from one rate. */
export function fisherGreater(seen: Count, expected: Count): number {
  const all = seen.of + expected.of;
  const hits = seen.count + expected.count;
  const logFactorials = [0];
  const logFactorial = (n: number) => logFactorials[n] ?? 0;
  for (let n = 1; n <= all; n++) logFactorials.push(logFactorial(n - 1) + Math.log(n));
  const logChoose = (n: number, k: number) => logFactorial(n) - logFactorial(k) - logFactorial(n - k);

  let chance = 0;
  for (let count = seen.count; count <= Math.min(seen.of, hits); count++) {
    chance += Math.exp(
      logChoose(seen.of, count) + logChoose(expected.of, hits - count) - logChoose(all, hits),
    );
  }
  return Math.min(1, chance);
}
