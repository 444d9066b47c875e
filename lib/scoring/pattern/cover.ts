import { countGroups, type FittingCase } from "../folds";

const MOST_PICKS = 12;
/** A pick must be this many times as common on its own side as on the other. */
const LEAST_CONTRAST = 3;
const LEAST_GAIN = 0.02;

/** Something to add to a pattern, and every case that the pattern would then match for the first time. */
export interface Addition {
  terms: string[];
  matched: readonly FittingCase[];
}

export interface Covering {
  cases: readonly FittingCase[];
  /** The side that the pattern is to match. */
  side: boolean;
  /** The share of the other side that it may match too. */
  slack: number;
}

export interface Cover {
  picks: Addition[];
  matched: Set<FittingCase>;
}

/** The groups that a term must be seen in. A small set cannot be asked for as many. */
export function groupsNeeded(cases: readonly { group: string }[]): number {
  const groups = countGroups(cases);
  if (groups < 3) return 1;
  return groups < 12 ? 2 : 3;
}

/** Greedily: each pick is the one that best covers what is left of one side, and spares the other. */
export function cover({ cases, side, slack }: Covering, additionsTo: (soFar: Cover) => Addition[]): Cover {
  const countOwn = (some: Iterable<FittingCase>) => [...some].filter(({ isTrue }) => isTrue === side).length;
  const own = countOwn(cases);
  const others = cases.length - own;
  const soFar: Cover = { picks: [], matched: new Set() };
  while (soFar.picks.length < MOST_PICKS) {
    const room = slack * others - (soFar.matched.size - countOwn(soFar.matched));
    let best: { addition: Addition; gain: number } | undefined;
    for (const addition of additionsTo(soFar)) {
      const hits = countOwn(addition.matched);
      const strays = addition.matched.length - hits;
      const gain = hits / own - strays / others;
      const isFit = strays <= room && hits / own >= (LEAST_CONTRAST * strays) / others;
      if (isFit && gain > (best?.gain ?? LEAST_GAIN)) best = { addition, gain };
    }
    if (!best) break;
    soFar.picks.push(best.addition);
    for (const each of best.addition.matched) soFar.matched.add(each);
  }
  return soFar;
}
