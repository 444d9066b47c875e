import { countMistakes, valueFor } from "@/lib/base/stats/figures";
import { suggestThreshold } from "@/lib/base/stats/suggest-threshold";
import { mistakeOf } from "@/lib/base/stats/verdict";
import { formatThreshold, plural } from "@/lib/base/text/format";
import type { ScoreRow } from "@/lib/scoring/score-table";
import type { Tuning } from "../calibrate";
import { countedRows } from "../counted-rows";
import { describeTally, shareOf, type Tally, tallyOf } from "./tally";

/** "A few" is up to this share of their side, within these bounds. */
const FEW = { share: 0.15, least: 3, most: 25 };
/** Leaving cases out always helps, so it must win this much of the other error, beyond twice the share left out. */
const LEAST_GAIN = 0.25;

/** A few cases that score like the other side, and so hold the suggested threshold back. */
export interface SuspectLabels {
  variant: string;
  label: "pass" | "fail";
  cases: (Pick<ScoreRow, "id" | "place" | "headline"> & { score: number })[];
  /** The suggested threshold without them, and what it does to the rest. */
  threshold: number;
  tally: Tally;
}

export function findSuspectLabels({ rows, rubric }: Tuning, variant: string): SuspectLabels | null {
  const { passWhen, target } = rubric;
  const label = target.misses === undefined ? "pass" : "fail";
  const counted = countedRows(rows).filter((row) => row.label !== null && Object.hasOwn(row.scores, variant));
  const scoreOf = (row: ScoreRow) => valueFor(row.scores, variant) ?? 0;
  const own = counted.filter((row) => row.label === label);
  const few = Math.min(FEW.most, Math.max(FEW.least, FEW.share * own.length), own.length / 3);
  const worst = own
    .filter(({ pinned, synthetic }) => !pinned && !synthetic)
    .sort((a, b) => (scoreOf(a) - scoreOf(b)) * ((label === "pass") === passWhen ? 1 : -1))
    .slice(0, few);
  const others = counted.filter((row) => row.label !== label).map(scoreOf);
  const trusted = own.filter((row) => !worst.includes(row)).map(scoreOf);

  /** The suggested threshold without the `count` worst, and its cost. */
  function without(count: number) {
    const kept = trusted.concat(worst.slice(count).map(scoreOf));
    const scores = label === "pass" ? { good: kept, bad: others } : { good: others, bad: kept };
    const rule = { passWhen, threshold: suggestThreshold(scores, passWhen, target)?.threshold ?? 0.5 };
    const wrong = countMistakes(scores, rule)[label === "pass" ? "misses" : "falseRejections"];
    const error = shareOf({ count: wrong, of: others.length });
    return { count, rule, error, cost: error + (2 * count) / own.length };
  }

  const now = without(0);
  // Usually even leaving out all of them gains too little, and then there is no need to try fewer.
  if (!(now.cost - without(worst.length).error >= LEAST_GAIN)) return null;
  const [enough] = worst.map((_, at) => without(at + 1)).sort((a, b) => a.cost - b.cost);
  if (!enough || now.cost - enough.cost < LEAST_GAIN) return null;
  // The target lets a few stay wrong, and those are just as doubtful.
  const left = worst.filter((row, at) => at < enough.count || mistakeOf(label, scoreOf(row), enough.rule));
  const { rule } = without(left.length);
  const rest = counted.filter((row) => !left.includes(row));
  const cases = left.map((row) => ({
    id: row.id,
    place: row.place,
    headline: row.headline,
    score: scoreOf(row),
  }));
  return { variant, label, cases, threshold: rule.threshold, tally: tallyOf(rest, { id: variant, rule }) };
}

export function describeSuspects({ variant, label, cases, threshold, tally }: SuspectLabels): string {
  const [own, other] = label === "pass" ? ["good", "bad"] : ["bad", "good"];
  const [scores, them] = cases.length === 1 ? ["scores", "it"] : ["score", "them"];
  return `${plural(cases.length, "case")} labelled ${own} ${scores} like ${other} ones, and may be mislabelled. Without ${them} the threshold would be ${formatThreshold(threshold)}, where ${variant} ${describeTally(tally)}.`;
}
