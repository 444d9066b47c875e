import type { State } from "@/lib/subjects/state";
import type { Answer } from "../../judge";
import type { Question } from "../../question";
import { dotProductOver } from "./dot-product";
import type { TokenVectors } from "./token-vectors";

/** What an empty `falseWhen` is taken to match: about what unrelated lines do. */
const EMPTY_SIDE = 0.25;
const IDENTIFIER_BONUS = 0.15;
const SOFTNESS = 0.125;

/** A name that only code would hold: have_text, app/models, toBeVisible, Gemfile.lock. */
const IDENTIFIER = /[\w./-]*\w[_/]\w[\w./-]*|\b[a-z]+[A-Z]\w+|\w+\.\w{2,}/g;

export function isWord(text: string): boolean {
  return /[\p{L}\p{N}]/u.test(text);
}

interface Line {
  field: string;
  line: number;
  text: string;
}

interface Criterion {
  written: string;
  text: string;
  /** A criterion that names a field in back-ticks is held to that field. */
  field?: string;
  identifiers: string[];
}

export function linesOf(state: State): Line[] {
  return Object.entries(state).flatMap(([field, body]) =>
    body
      .split("\n")
      .flatMap((text, index) => (isWord(text) ? [{ field, line: index + 1, text: text.trim() }] : [])),
  );
}

function criterionOf(written: string, state: State): Criterion {
  const field = Object.keys(state).find((name) => written.includes(`\`${name}\``));
  const text = (field ? written.replace(`\`${field}\``, "") : written).trim();
  const identifiers = (text.match(IDENTIFIER) ?? []).map((name) => name.replace(/\.+$/, ""));
  return { written, text, field, identifiers };
}

export function criteriaOf(
  { statement, trueWhen, falseWhen }: Question,
  state: State,
): [Criterion[], Criterion[]] {
  const criteria = (lines: string[]) => lines.map((line) => criterionOf(line, state));
  return [criteria(trueWhen.length > 0 ? trueWhen : [statement]), criteria(falseWhen)];
}

/** For each of the criterion's tokens the best cosine among the line's, averaged. */
function similarity(criterion: TokenVectors, line: TokenVectors): number {
  const tokens = criterion.scales.length;
  if (tokens === 0) return 0;
  const width = criterion.values.length / tokens;
  const dot = dotProductOver(criterion.values, line.values);
  let total = 0;
  for (let i = 0; i < tokens; i++) {
    let best = 0;
    for (let j = 0; j < line.scales.length; j++) {
      const scaled = dot(i * width, j * width, width) * (line.scales[j] as number);
      if (scaled > best) best = scaled;
    }
    total += best * (criterion.scales[i] as number);
  }
  return total / tokens;
}

/** Null when the criterion is held to a field that has no words. */
export type BestLine = { field: string; line: number; strength: number } | null;

export function bestLineOf(
  { text, field, identifiers }: Criterion,
  lines: readonly Line[],
  vectors: ReadonlyMap<string, TokenVectors>,
): BestLine {
  const wanted = vectors.get(text);
  let best: BestLine = null;
  for (const line of lines) {
    const found = vectors.get(line.text);
    if (!wanted || !found || (field && line.field !== field)) continue;
    const bonus = identifiers.some((name) => line.text.includes(name)) ? IDENTIFIER_BONUS : 0;
    const strength = similarity(wanted, found) + bonus;
    if (!best || strength > best.strength) best = { field: line.field, line: line.line, strength };
  }
  return best;
}

/** Each side counts as its best criterion on its best line; the score is the logistic of their difference. */
export function answerOf(sides: readonly Criterion[][], bestLines: ReadonlyMap<string, BestLine>): Answer {
  const matchOf = ({ written }: Criterion) => {
    const best = bestLines.get(written);
    return best ? { criterion: written, ...best } : undefined;
  };
  const [forIt, against] = sides.map((side) =>
    side.map(matchOf).reduce((a, b) => (b && (!a || b.strength > a.strength) ? b : a), undefined),
  );
  const round = (value: number) => Number(value.toFixed(3));
  const difference = (forIt?.strength ?? 0) - (against?.strength ?? EMPTY_SIDE);
  const matches = [forIt, against].flatMap((match, index) =>
    match ? [{ side: index === 0, ...match, strength: round(match.strength) }] : [],
  );
  return { score: round(1 / (1 + Math.exp(-difference / SOFTNESS))), matches };
}
