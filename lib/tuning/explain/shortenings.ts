import type { Match } from "@/lib/judges/judge";
import { fitState } from "@/lib/subjects/fit-state";
import { bodyFieldOf } from "@/lib/subjects/kinds";
import { type State, stateLength } from "@/lib/subjects/state";

const PARTS = 4;
/** A shorter body has nothing to spare. */
const SHORTEST_BODY = 200;
const SHORTEST_CUT = 100;
const UNREAD_PROBES = 3;

export interface ShortenedState {
  id: string;
  state: State;
}

const bodyOf = (state: State) => state[bodyFieldOf(state)] ?? "";
const withBody = (state: State, body: string): State => ({ ...state, [bodyFieldOf(state)]: body });

/** Stretches of at most `size` characters, ending with a line where they can. */
function stretchesOf(text: string, size: number): string[] {
  const stretches: string[] = [];
  for (let start = 0; start < text.length; ) {
    const isLast = start + size >= text.length;
    const window = isLast
      ? text.slice(start)
      : text.slice(start, start + size).replace(/[\uD800-\uDBFF]$/, "");
    const length = isLast ? window.length : window.lastIndexOf("\n") + 1 || window.length;
    stretches.push(window.slice(0, length));
    start += length;
  }
  return stretches;
}

/** Equal parts, in whole lines unless one line is longer than two parts. */
function partsOf(text: string): string[] {
  const size = Math.ceil(text.length / PARTS);
  const parts = Array.from({ length: PARTS }, () => "");
  let at = 0;
  for (const piece of text.split(/(?<=\n)/).flatMap((line) => stretchesOf(line, 2 * size))) {
    parts[Math.floor((at + piece.length / 2) / size)] += piece;
    at += piece.length;
  }
  return parts.filter((part) => part.trim() !== "");
}

/**
 * Sharp cuts of what the judge read: the usual fitting at a quarter of the size, then each quarter alone.
 * Between them they keep every line, so whatever the score rests on survives in one of them.
 */
export function shortenedStates(read: State): ShortenedState[] {
  const body = bodyOf(read);
  if (body.length < SHORTEST_BODY) return [];
  const room = Math.max(SHORTEST_CUT, Math.ceil(body.length / PARTS));
  const thinned = fitState({ [bodyFieldOf(read)]: body }, room).state;
  return [
    { id: "fitted to a quarter", state: { ...read, ...thinned } },
    ...partsOf(body).map((part, index) => ({ id: `part ${index + 1} alone`, state: withBody(read, part) })),
  ];
}

/** The matcher says which lines it used, and they may lie in different quarters. */
export function matchedLinesAlone(read: State, matches: readonly Match[]): ShortenedState[] {
  if (matches.length === 0 || bodyOf(read).length < SHORTEST_BODY) return [];
  const kept = bodyOf(read)
    .split("\n")
    .filter((_, index) =>
      matches.some(({ field, line }) => field === bodyFieldOf(read) && line === index + 1),
    );
  return [{ id: "matched lines alone", state: withBody(read, kept.join("\n")) }];
}

/** Text that the judge never read, in the room that a sharp cut leaves. Evenly spaced when there is too much. */
export function unreadProbes(whole: State, read: State, base: State, maxChars: number): ShortenedState[] {
  const room = maxChars - stateLength(base) - 1;
  if (room < SHORTEST_CUT) return [];
  const seen = new Set(bodyOf(read).split("\n"));
  const unread = bodyOf(whole)
    .split("\n")
    .filter((line) => !seen.has(line));
  const stretches = stretchesOf(unread.join("\n"), room);
  const count = Math.min(UNREAD_PROBES, stretches.length);
  return Array.from({ length: count }, (_, probe) => {
    const index = Math.floor(((probe + 0.5) * stretches.length) / count);
    return {
      id: `with unread part ${index + 1} of ${stretches.length}`,
      state: withBody(base, `${bodyOf(base)}\n${stretches[index]}`),
    };
  });
}
