import * as z from "zod";
import { splitPatch } from "@/lib/base/git/patch";
import { formatCount, plural, someOf } from "@/lib/base/text/format";
import { isGeneratedPath } from "./generated";
import { inFieldOrder, type State, stateLength } from "./state";
import { fieldsWithRole } from "./state-fields";

export const truncationSchema = z.object({
  fromChars: z.int(),
  toChars: z.int(),
  /** Files of a change whose patch is gone. They stay in the file list. */
  dropped: z.array(z.string()),
});
export type Truncation = z.infer<typeof truncationSchema>;

export interface FittedState {
  state: State;
  cut: Truncation | null;
}

const NEVER_CUT = new Set<string>(fieldsWithRole("place", "title", "index"));

/** Equal shares, where what a short part leaves over goes to the longer ones. */
function fairShares(lengths: readonly number[], budget: number): number[] {
  const shares = lengths.map(() => 0);
  let left = Math.max(0, budget);
  [...lengths.entries()]
    .sort(([, a], [, b]) => a - b)
    .forEach(([index, length], rank) => {
      const share = Math.min(length, Math.floor(left / (lengths.length - rank)));
      shares[index] = share;
      left -= share;
    });
  return shares;
}

const marker = (chars: number) => `[... ${chars} characters cut ...]\n`;

/** Keeps the start and the end, where a test has its title and its assertions, in whole lines if it can. */
function shorten(text: string, limit: number): string {
  if (text.length <= limit) return text;
  const half = Math.floor((limit - marker(text.length).length - 1) / 2);
  if (half <= 0) return "";
  const start = text.slice(0, half).replace(/[\uD800-\uDBFF]$/, "");
  const end = text.slice(-half).replace(/^[\uDC00-\uDFFF]/, "");
  const [headBreak, tailBreak] = [start.lastIndexOf("\n"), end.indexOf("\n")];
  const head = headBreak > half / 2 ? start.slice(0, headBreak) : start;
  const tail = tailBreak >= 0 && tailBreak < half / 2 ? end.slice(tailBreak + 1) : end;
  return `${head}\n${marker(text.length - head.length - tail.length)}${tail}`;
}

function fitDiff(diff: string, limit: number): { text: string; dropped: string[] } {
  if (diff.length <= limit) return { text: diff, dropped: [] };
  const patches = splitPatch(diff);
  const written = patches.filter(({ path }) => !isGeneratedPath(path));
  // A change of nothing but lockfiles has no better use for the room.
  const kept = written.length > 0 ? written : patches;
  const shares = fairShares(
    kept.map(({ text }) => text.length),
    limit,
  );
  const fitted = new Map(kept.map((patch, index) => [patch, shorten(patch.text, shares[index] ?? 0)]));
  return {
    text: [...fitted.values()].join(""),
    dropped: patches.filter((patch) => !fitted.get(patch)).map(({ path }) => path),
  };
}

/**
 * Fits a state into `maxChars`. The path, title and file list always stay whole. A diff loses its
 * lockfiles and generated files first. What remains shares the room fairly and loses its middle.
 * Published thresholds rest on this rule, so a different one needs a new state setting.
 */
export function fitState(whole: State, maxChars: number): FittedState {
  const state = inFieldOrder(whole);
  const fromChars = stateLength(state);
  if (fromChars <= maxChars) return { state, cut: null };

  const bodies = Object.entries(state).filter(([field]) => !NEVER_CUT.has(field));
  const lengths = bodies.map(([, text]) => text.length);
  const shares = fairShares(lengths, maxChars - fromChars + lengths.reduce((a, b) => a + b, 0));
  let dropped: string[] = [];
  bodies.forEach(([field, text], index) => {
    const share = shares[index] ?? 0;
    if (field === "diff") ({ text: state.diff, dropped } = fitDiff(text, share));
    else state[field] = shorten(text, share);
  });
  const toChars = stateLength(state);
  return { state, cut: toChars < fromChars ? { fromChars, toChars, dropped } : null };
}

export function describeTruncation({ fromChars, toChars, dropped }: Truncation): string {
  const read = `the judge read ${formatCount(toChars)} of ${plural(fromChars, "character")}`;
  if (dropped.length === 0) return read;
  return `${read}; left out ${someOf(dropped)}`;
}
