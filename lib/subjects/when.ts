import { RubricError } from "@/lib/base/errors";
import { addedTextOf } from "@/lib/base/git/patch";
import { processWide } from "@/lib/base/process-wide";
import { KINDS, type SubjectKind } from "./kinds";
import { compileRegex, faultOfRegex } from "./regex";
import type { State } from "./state";

// The app asks again after every edit, and a set's states stay the same objects until its file changes.
const known = processWide("when-matches", () => new WeakMap<State, { when: string; matches: boolean }>());

/** Tells whether a rule can concern a subject: by its own text, or by the lines that its diff adds. */
export function whenMatcher(kind: SubjectKind, when: string): (state: State) => boolean {
  const fault = faultOfRegex(when);
  if (fault) throw new RubricError("input", `applies.when ${fault}`);
  const expression = compileRegex(when);
  const { ownText } = KINDS[kind];
  return (state) => {
    const kept = known.get(state);
    if (kept?.when === when) return kept.matches;
    const text = state[ownText] ?? "";
    const matches = expression.test(ownText === "diff" ? addedTextOf(text) : text);
    known.set(state, { when, matches });
    return matches;
  };
}
