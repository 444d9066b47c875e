import { hashOf } from "@/lib/base/files/hash";
import { processWide } from "@/lib/base/process-wide";
import { type Question, questionOf } from "@/lib/judges/question";
import type { Context, ContextKind } from "@/lib/subjects/context";
import { type FittedWithContext, fitWithContext, hasContext } from "@/lib/subjects/contexts/fit-context";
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

export function contextKindsIn(wordings: readonly Wording[]): ContextKind[] {
  return [...new Set(wordings.flatMap(({ question }) => question.context ?? []))];
}

export interface StateKey {
  key: string;
  cut: Truncation | null;
}

/** A subject, with whatever context it has. Neither is fitted yet. */
export interface Readable {
  state: State;
  context?: Context;
}

/** What a judge with this room reads of a subject under a question. */
export function readingOf(
  { state, context = {} }: Readable,
  question: Question,
  maxChars: number,
): FittedWithContext {
  return question.context
    ? fitWithContext(state, context, question.context, maxChars)
    : { ...fitState(state, maxChars), context: {} };
}

type Known = StateKey & { maxChars: number; texts: (string | undefined)[] };

// A set's states stay the same objects until its file changes, so each is fitted and hashed once.
const known = processWide("state-keys", () => new WeakMap<State, Record<string, Known>>());

/** The key of that reading. Undefined when the subject lacks context that the question asks for. */
export function readingKeyOf(subject: Readable, question: Question, maxChars: number): StateKey | undefined {
  const { state, context } = subject;
  const kinds = question.context ?? [];
  if (!hasContext(context, kinds)) return undefined;
  const kept = known.get(state)?.[kinds.join()];
  if (kept?.maxChars === maxChars && kinds.every((kind, at) => kept.texts[at] === context?.[kind]))
    return kept;
  const read = readingOf(subject, question, maxChars);
  const fresh = {
    key: hashOf(read.state),
    cut: read.cut,
    maxChars,
    texts: kinds.map((kind) => context?.[kind]),
  };
  known.set(state, { ...known.get(state), [kinds.join()]: fresh });
  return fresh;
}
