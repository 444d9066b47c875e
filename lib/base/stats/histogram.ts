export const BIN_COUNT = 20;

/** Allows for rounding error, so that 0.15 is in the bin that starts at 0.15. The last bin holds 1. */
export function binOf(score: number): number {
  return Math.min(BIN_COUNT - 1, Math.floor(score * BIN_COUNT + 1e-9));
}

export function binRange(bin: number): string {
  return `${(bin / BIN_COUNT).toFixed(2)} to ${((bin + 1) / BIN_COUNT).toFixed(2)}`;
}

export function histogram(scores: readonly number[]): number[] {
  const counts = new Array<number>(BIN_COUNT).fill(0);
  for (const bin of scores.map(binOf)) counts[bin] = (counts[bin] ?? 0) + 1;
  return counts;
}
