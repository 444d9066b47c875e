import { CONTEXT_KINDS, type Context, type ContextKind } from "../context";
import { type FittedState, fitState } from "../fit-state";
import { inFieldOrder, type State, stateLength } from "../state";

export interface FittedWithContext extends FittedState {
  /** Those fields of the state that are context. */
  context: State;
}

/** A hunk has a `diff` of its own. */
function contextFieldOf(kind: ContextKind, subjectFields: readonly string[]): string {
  return subjectFields.includes(kind) ? "change" : kind;
}

export function hasContext(context: Context | undefined, kinds: readonly ContextKind[] = []): boolean {
  return kinds.every((kind) => context?.[kind] !== undefined);
}

/**
 * The subject is fitted as if it stood alone, and its context shares what room is left.
 * Published thresholds rest on this rule, as they do on `fitState`.
 */
export function fitWithContext(
  whole: State,
  context: Context,
  kinds: readonly ContextKind[],
  maxChars: number,
): FittedWithContext {
  const own = fitState(whole, maxChars);
  const asked = CONTEXT_KINDS.filter((kind) => kinds.includes(kind));
  const texts = Object.fromEntries(asked.map((kind) => [kind, context[kind] ?? ""]));
  const rest = fitState(texts, maxChars - stateLength(own.state));
  const fields = Object.fromEntries(
    asked.map((kind) => [contextFieldOf(kind, Object.keys(whole)), rest.state[kind] ?? ""]),
  );
  const state = inFieldOrder({ ...own.state, ...fields });
  const fromChars = stateLength(whole) + stateLength(texts);
  const cut =
    own.cut || rest.cut ? { fromChars, toChars: stateLength(state), dropped: rest.cut?.dropped ?? [] } : null;
  return { state, cut, context: fields };
}
