import { capOf } from "@/lib/base/stats/error-cap";
import type { Pattern } from "@/lib/rubrics/pattern-schema";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { scoreByCode } from "../code-scorer";
import { type FittingCase, inFolds } from "../folds";
import type { Cover } from "./cover";
import { coverByPaths } from "./cover-by-paths";
import { coverByWords } from "./cover-by-words";
import { patternScorer } from "./pattern-scorer";

/** How much worse it is to pass the target than to make the other error. */
const OVER_TARGET = 3;

type Setting = Pick<Rubric, "subject" | "passWhen" | "target">;
export type Proposal = Cover & { pattern: Pattern };

/** The pattern that best tells these cases apart, if any term does. */
export async function proposePattern(
  cases: readonly FittingCase[],
  { subject, passWhen, target }: Setting,
): Promise<Proposal | undefined> {
  if (new Set(cases.map(({ isTrue }) => isTrue)).size < 2) return undefined;
  const cap = capOf(target);
  const cappedSide = (target.misses === undefined) === passWhen;
  const coveringOf = (side: boolean) => ({ cases, side, slack: side === cappedSide ? 1 : cap });
  const proposals = [
    ...(subject === "change" ? [coverByPaths(coveringOf(passWhen))] : []),
    await coverByWords(coveringOf(true), subject),
    await coverByWords(coveringOf(false), subject),
  ];
  function costOf({ pattern, matched }: Proposal): number {
    const wrongShare = (side: boolean) => {
      const own = cases.filter(({ isTrue }) => isTrue === side);
      return own.filter((each) => (matched.has(each) !== !!pattern.not) !== side).length / own.length;
    };
    return OVER_TARGET * Math.max(0, wrongShare(cappedSide) - cap) + wrongShare(true) + wrongShare(false);
  }
  return proposals
    .filter(({ picks }) => picks.length > 0)
    .sort((a, b) => costOf(a) - costOf(b) || a.picks.length - b.picks.length)[0];
}

/** Each case's score under the pattern that is proposed without its group. Where none is, the case passes. */
export async function proposeInFolds(
  cases: readonly FittingCase[],
  setting: Setting,
): Promise<Map<string, number>> {
  const scores = new Map<string, number>();
  for (const { fitted, held } of inFolds(cases)) {
    const proposal = await proposePattern(fitted, setting);
    const scorer = proposal && (await patternScorer(proposal.pattern, setting.subject));
    for (const { id, state } of held)
      scores.set(id, (scorer && (await scoreByCode(scorer, state)).score) ?? Number(setting.passWhen));
  }
  return scores;
}
