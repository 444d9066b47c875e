/** The scores of the good cases and of the bad ones. */
export interface ClassScores {
  good: number[];
  bad: number[];
}

/** Sorted, and turned so that higher always means nearer to passing. Negation loses no precision. */
export function oriented({ good, bad }: ClassScores, passWhen: boolean): ClassScores {
  function turn(scores: number[]): number[] {
    const sorted = new Float64Array(passWhen ? scores : scores.map((score) => -score)).sort();
    // Much faster than `Array.from`, which walks an iterator.
    return scores.map((_, at) => sorted[at] as number);
  }
  return { good: turn(good), bad: turn(bad) };
}

export interface Separation {
  /** The chance that a good case is nearer to passing than a bad one; a tie counts half. */
  auc: number | null;
  /** From the best bad case up to the worst good one. Negative when the classes overlap. */
  gap: number | null;
}

export function separationOf(scores: ClassScores, passWhen: boolean): Separation {
  if (scores.good.length === 0 || scores.bad.length === 0) return { auc: null, gap: null };
  const { good, bad } = oriented(scores, passWhen);
  const [worstGood, bestBad] = [good[0] as number, bad.at(-1) as number];

  let below = 0;
  let notAbove = 0;
  let wins = 0;
  for (const score of good) {
    while ((bad[below] ?? Infinity) < score) below++;
    while ((bad[notAbove] ?? Infinity) <= score) notAbove++;
    wins += (below + notAbove) / 2;
  }
  return { auc: wins / (good.length * bad.length), gap: Number((worstGood - bestBad).toFixed(9)) };
}
