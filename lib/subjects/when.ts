import { RE2JS } from "re2js";
import { RubricError } from "@/lib/base/errors";
import { addedTextOf } from "@/lib/base/git/patch";
import { processWide } from "@/lib/base/process-wide";
import { KINDS, type SubjectKind } from "./kinds";
import type { State } from "./state";

// The app asks again after every edit, and a set's states stay the same objects until its file changes.
const known = processWide("when-matches", () => new WeakMap<State, { when: string; matches: boolean }>());

/** RE2 takes linear time, whatever a user writes. */
function compile(when: string): RE2JS {
  return RE2JS.compile(when, RE2JS.MULTILINE);
}

/** It completes "when ...". Undefined for an expression that can be used. */
export function faultOfWhen(when: string): string | undefined {
  try {
    compile(when);
    return undefined;
  } catch (error) {
    const cause = (error as Error).message.replace(/^error parsing regexp: /, "");
    return `is not a regular expression that RE2 can read (${cause}). It has no look-around or back-reference; an example is 'fetch\\(|axios'.`;
  }
}

/** Tells whether a rule can concern a subject: by its own text, or by the lines that its diff adds. */
export function whenMatcher(kind: SubjectKind, when: string): (state: State) => boolean {
  const fault = faultOfWhen(when);
  if (fault) throw new RubricError("input", `applies.when ${fault}`);
  const expression = compile(when);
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
