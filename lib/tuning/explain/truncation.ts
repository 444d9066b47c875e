import type { Match } from "@/lib/judges/judge";
import type { Truncation } from "@/lib/subjects/fit-state";
import { stateLength } from "@/lib/subjects/state";
import type { ExplainSession } from "./explain-session";
import type { ExplainPlan } from "./plan";
import { matchedLinesAlone, type ShortenedState, unreadProbes } from "./shortenings";

export interface ShortenedScore {
  name: string;
  chars: number;
  score: number;
}

export interface TruncationTest {
  effect: number;
  /** The size of the fullest state that fits, which is the one that was scored. */
  chars: number;
  /** What fitting it took away. */
  cut: Truncation | null;
  cuts: ShortenedScore[];
  unread: ShortenedScore[];
}

/** How far apart two sets of scores lie; 0 when their ranges meet. */
function gapBetween(a: readonly number[], b: readonly number[]): number {
  if (a.length === 0 || b.length === 0) return 0;
  return Math.max(0, Math.min(...a) - Math.max(...b), Math.min(...b) - Math.max(...a));
}

/**
 * Any cut moves a score if it takes the evidence away, which says nothing about length. So length counts only
 * as far as every sharp cut moves the score the same way. Text that did not fit counts by what it adds to
 * the cut that best kept the score.
 */
export async function testTruncation(
  { whole, read, cuts: planned, wording, scoreRequest }: ExplainPlan,
  session: ExplainSession,
  { score, repeats, matches }: { score: number; repeats: readonly number[]; matches: readonly Match[] },
): Promise<TruncationTest> {
  async function scoreEach(items: ShortenedState[]) {
    const scores = await session.score({ wordings: [wording], items });
    return items.flatMap((item, index) => {
      const found = scores[index]?.score;
      return typeof found === "number" ? { ...item, score: found } : [];
    });
  }
  const items = [...planned, ...matchedLinesAlone(read.state, matches)];
  const cuts = await scoreEach(items);
  const [nearest] = cuts.toSorted((a, b) => Math.abs(a.score - score) - Math.abs(b.score - score));
  const { maxStateChars } = scoreRequest.judge.settings;
  const unread =
    read.cut && nearest ? await scoreEach(unreadProbes(whole, read.state, nearest.state, maxStateChars)) : [];

  // A cut that failed to score may be the one with the evidence.
  const cutScores = cuts.length === items.length ? cuts.map((each) => each.score) : [];
  const known = [...repeats, nearest?.score ?? score];
  const shown = (each: ShortenedState & { score: number }): ShortenedScore => ({
    name: each.id,
    chars: stateLength(each.state),
    score: each.score,
  });
  return {
    effect: Math.max(
      gapBetween(repeats, cutScores),
      ...unread.map((each) => gapBetween(known, [each.score])),
    ),
    chars: stateLength(read.state),
    cut: read.cut,
    cuts: cuts.map(shown),
    unread: unread.map(shown),
  };
}
