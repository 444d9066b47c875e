import type { Label } from "@/lib/base/files/label-schema";
import type { Mistake } from "@/lib/base/stats/verdict";
import type { Question } from "@/lib/judges/question";
import { countGroups } from "@/lib/scoring/folds";
import type { Count } from "../advice/tally";
import type { HardCase } from "./hardness";
import { type Sighting, type TermKind, termsOf } from "./terms";

/** A case is wronged when its verdict is wrong, or when it scores among this share of the other class. */
const LEAST_OVERLAP = 0.05;
/** A term must be this many times as frequent in its own class's wronged cases as in the other class. */
const LEAST_CONTRAST = 2.5;
const EXAMPLES = 3;
/** What a case still weighs once a better term accounts for it. Set-up calls ride along with the real convention. */
const ACCOUNTED_FOR = 0.15;

export interface Convention {
  term: string;
  kind: TermKind;
  /** The error that naming it should mend. */
  mends: Mistake;
  /** The criteria line that names it, and where that goes. */
  line: string;
  side: "trueWhen" | "falseWhen";
  /** The cases that hold it: among the wronged, the rest of their class, and the other class. */
  wronged: Count;
  right: Count;
  opposite: Count;
  /** Groups in which cases of its class hold it. */
  groups: number;
  examples: { case: string; place: string; text: string; score: number }[];
}

export interface Setting {
  question: Question;
  passWhen: boolean;
  /** The local judge finds a bare name more easily than one in a sentence. */
  isMatcher: boolean;
}

function lineFor(term: string, kind: TermKind, isMatcher: boolean): string {
  if (kind === "folder" || kind === "file") return isMatcher ? `\`files\` ${term}` : `It changes ${term}`;
  return isMatcher ? term : `It ${kind === "call" ? "calls" : "uses"} ${term}`;
}

const isWronged = ({ isWrong, overlap }: HardCase) => isWrong || overlap >= LEAST_OVERLAP;
const weigh = (cases: readonly HardCase[], accounted?: ReadonlySet<HardCase>) =>
  cases.reduce(
    (sum, each) =>
      sum + (each.overlap + (each.isWrong ? 0.5 : 0)) * (accounted?.has(each) ? ACCOUNTED_FOR : 1),
    0,
  );

interface Candidate {
  convention: Convention;
  holders: HardCase[];
  /** What its holders' weight is multiplied by. */
  worth: number;
}

/** Each pick is the best for the cases that the picks before it leave unexplained. */
function pickInTurn(candidates: readonly Candidate[], limit: number): Convention[] {
  const accounted = new Set<HardCase>();
  const left = new Set(candidates);
  const picked: Convention[] = [];
  while (picked.length < limit && left.size > 0) {
    const best = [...left]
      .map((each) => ({ each, strength: weigh(each.holders, accounted) * each.worth }))
      .reduce((a, b) => (b.strength > a.strength ? b : a)).each;
    left.delete(best);
    picked.push(best.convention);
    for (const holder of best.holders) accounted.add(holder);
  }
  return picked;
}

function holdersOf(cases: readonly HardCase[]): Map<string, HardCase[]> {
  const holders = new Map<string, HardCase[]>();
  for (const each of cases) {
    for (const term of termsOf(each.state).keys()) {
      if (!holders.get(term)?.push(each)) holders.set(term, [each]);
    }
  }
  return holders;
}

/** Among equals: a folder says more of a change than a name in it, and a compound name more than a plain word. */
function priorOf(term: string, kind: TermKind): number {
  if (kind === "folder" || kind === "file") return 1.5;
  return (kind === "call" ? 1 : 0.9) * (/_|[a-z][A-Z]/.test(term) ? 1 : 0.9);
}

function candidatesOf(cases: readonly HardCase[], label: Label, setting: Setting): Candidate[] {
  const side = (label === "pass") === setting.passWhen ? "trueWhen" : "falseWhen";
  const wronged = cases.filter((each) => each.label === label && isWronged(each));
  const right = cases.filter((each) => each.label === label && !isWronged(each));
  const opposite = cases.filter((each) => each.label !== label);
  const [inRight, inOpposite] = [holdersOf(right), holdersOf(opposite)];
  // One that the other side names would make the wording contradict itself.
  const { trueWhen, falseWhen } = setting.question;
  const named = new Set([...trueWhen, ...falseWhen].flatMap((line) => line.match(/[\w./-]+[?!:]?/g) ?? []));
  const allWeight = weigh(wronged);

  return [...holdersOf(wronged)].flatMap(([term, holders]) => {
    const [rightHolders = [], oppositeHolders = []] = [inRight.get(term), inOpposite.get(term)];
    const share = weigh(holders) / allWeight;
    const rightShare = rightHolders.length / (right.length || 1);
    const oppositeShare = oppositeHolders.length / (opposite.length || 1);
    const isLone = holders.length === 1 && wronged.length > 3;
    if (named.has(term) || isLone || share < LEAST_CONTRAST * oppositeShare) return [];

    const sightingIn = ({ state }: HardCase) => termsOf(state).get(term) as Sighting;
    const { kind } = sightingIn(holders[0] as HardCase);
    const groups = countGroups([...holders, ...rightHolders]);
    const convention: Convention = {
      term,
      kind,
      mends: label === "pass" ? "false-rejection" : "miss",
      line: lineFor(term, kind, setting.isMatcher),
      side,
      wronged: { count: holders.length, of: wronged.length },
      right: { count: rightHolders.length, of: right.length },
      opposite: { count: oppositeHolders.length, of: opposite.length },
      groups,
      examples: holders.slice(0, EXAMPLES).map((each) => ({
        case: each.id,
        place: each.place,
        text: sightingIn(each).text,
        score: each.score,
      })),
    };
    const spread = groups / (groups + 2);
    const purity = (1 - (2 * oppositeShare) / share) * (1 - rightShare / 2);
    return { convention, holders, worth: purity * spread * priorOf(term, kind) };
  });
}

/** Terms that wronged cases share and the others lack, best first: `limit` for false rejections, then as many for misses. */
export function findConventions(cases: readonly HardCase[], setting: Setting, limit: number): Convention[] {
  return (["pass", "fail"] as const).flatMap((label) =>
    pickInTurn(candidatesOf(cases, label, setting), limit),
  );
}
