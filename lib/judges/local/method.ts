import type { Question } from "@/lib/rubrics/question";
import type { State } from "@/lib/subjects/state";
import type { Answer, JudgeRequest, Match } from "../judge";

/**
 * Published thresholds depend on the exact scores that this file and the encoder give.
 * Anything that would move a score is a new method, kept beside this one.
 */
export const METHOD = 1;

/** What an empty `falseWhen` is taken to match: about what unrelated lines do. */
const EMPTY_SIDE = 0.25;
const IDENTIFIER_BONUS = 0.15;
const SOFTNESS = 0.125;

/** A name that only code would hold: have_text, app/models, toBeVisible, Gemfile.lock. */
const IDENTIFIER = /[\w./-]*\w[_/]\w[\w./-]*|\b[a-z]+[A-Z]\w+|\w+\.\w{2,}/g;

/** One vector for each word token of a line: `values` times `scales` has length 1. */
export interface TokenVectors {
  values: Int8Array;
  scales: Float32Array;
}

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

function sidesOf({ statement, trueWhen, falseWhen }: Question, state: State): [Criterion[], Criterion[]] {
  const criteria = (lines: string[]) => lines.map((line) => criterionOf(line, state));
  return [criteria(trueWhen.length > 0 ? trueWhen : [statement]), criteria(falseWhen)];
}

/** Every text that must be encoded before a request can be answered. */
export function textsOf({ state, questions }: JudgeRequest): string[] {
  const criteria = questions.flatMap((question) => sidesOf(question, state).flat());
  return [...new Set([...criteria, ...linesOf(state)].map(({ text }) => text))];
}

/** For each of the criterion's tokens the best cosine among the line's, averaged. */
function similarity(criterion: TokenVectors, line: TokenVectors): number {
  const tokens = criterion.scales.length;
  if (tokens === 0) return 0;
  const width = criterion.values.length / tokens;
  const [a, b] = [criterion.values, line.values];
  let total = 0;
  for (let i = 0; i < tokens; i++) {
    let best = 0;
    for (let j = 0; j < line.scales.length; j++) {
      let dot = 0;
      for (let x = i * width, y = j * width, end = x + width; x < end; x++, y++) {
        dot = (dot + (a[x] as number) * (b[y] as number)) | 0;
      }
      best = Math.max(best, dot * (line.scales[j] as number));
    }
    total += best * (criterion.scales[i] as number);
  }
  return total / tokens;
}

/** Each side counts as its best criterion on its best line; the score is the logistic of their difference. */
export function answerRequest(
  { state, questions }: JudgeRequest,
  vectors: ReadonlyMap<string, TokenVectors>,
): Answer[] {
  const lines = linesOf(state);
  const strengths = new Map<string, Omit<Match, "side"> | undefined>();

  function bestLine({ written, text, field, identifiers }: Criterion): Omit<Match, "side"> | undefined {
    if (strengths.has(written)) return strengths.get(written);
    let best: Omit<Match, "side"> | undefined;
    for (const line of lines) {
      const [wanted, found] = [vectors.get(text), vectors.get(line.text)];
      if (!wanted || !found || (field && line.field !== field)) continue;
      const bonus = identifiers.some((name) => line.text.includes(name)) ? IDENTIFIER_BONUS : 0;
      const strength = similarity(wanted, found) + bonus;
      if (!best || strength > best.strength)
        best = { criterion: written, field: line.field, line: line.line, strength };
    }
    strengths.set(written, best);
    return best;
  }

  const round = (value: number) => Number(value.toFixed(3));
  return questions.map((question) => {
    if (lines.length === 0) return { error: "This subject has no words for the matcher to read." };
    const [forIt, against] = sidesOf(question, state).map((side) =>
      side.map(bestLine).reduce((a, b) => (b && (!a || b.strength > a.strength) ? b : a), undefined),
    );
    const difference = (forIt?.strength ?? 0) - (against?.strength ?? EMPTY_SIDE);
    const matches = [forIt, against].flatMap((match, index) =>
      match ? [{ side: index === 0, ...match, strength: round(match.strength) }] : [],
    );
    return { score: round(1 / (1 + Math.exp(-difference / SOFTNESS))), matches };
  });
}
