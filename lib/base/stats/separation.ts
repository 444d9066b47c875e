/** The scores of the good cases and of the bad ones. */
export interface ClassScores {
  good: number[];
  bad: number[];
}

/** Sorted, and turned so that higher always means nearer to passing. Negation loses no precision. */
export function oriented({ good, bad }: ClassScores, passWhen: boolean): ClassScores {
  const turn = (scores: number[]) =>
    Array.from(new Float64Array(passWhen ? scores : scores.map((score) => -score)).sort());
  return { good: turn(good), bad: turn(bad) };
}

export interface Separation {
  /** The chance that a good case is nearer to passing than a bad one; a tie counts half. */
  auc: number | null;
  /** From the best bad case up to the worst good one. Negative when the classes overlap. */
  gap: number | null;
}

export function separationOf(scores: ClassScores, passWhen: boolean): Separation {
  const { good, bad } = oriented(scores, passWhen);
  const [worstGood, bestBad] = [good[0], bad.at(-1)];
  if (worstGood === undefined || bestBad === undefined) return { auc: null, gap: null };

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
