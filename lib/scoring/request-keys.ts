import { hashOf } from "@/lib/base/files/hash";
import { processWide } from "@/lib/base/process-wide";
import { type Question, questionOf } from "@/lib/judges/question";
import { fitState, type Truncation } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";

/** A wording to ask, and the key that its scores are cached under. */
export interface Wording {
  id: string;
  question: Question;
  key: string;
  /** For a published wording: the model that its threshold rests on. */
  calibratedModel?: string;
}

export function isSameWording(a: Wording, b: Wording): boolean {
  return a.key === b.key && a.calibratedModel === b.calibratedModel;
}

export function wordingOf(variant: Question & { id: string }): Wording {
  const question = questionOf(variant);
  return { id: variant.id, question, key: hashOf(question) };
}

export interface StateKey {
  key: string;
  cut: Truncation | null;
}

// A set's states stay the same objects until its file changes, so each is fitted and hashed once.
const known = processWide("state-keys", () => new WeakMap<State, StateKey & { maxChars: number }>());

/** The key of the fitted state. */
export function stateKeyOf(state: State, maxChars: number): StateKey {
  const kept = known.get(state);
  if (kept?.maxChars === maxChars) return kept;
  const fitted = fitState(state, maxChars);
  const fresh = { key: hashOf(fitted.state), cut: fitted.cut, maxChars };
  known.set(state, fresh);
  return fresh;
}
