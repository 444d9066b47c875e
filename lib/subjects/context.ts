import { normalizeSource } from "./normalize-source";
import type { State } from "./state";

export const CONTEXT_KINDS = ["function", "file", "definitions", "diff"] as const;
export type ContextKind = (typeof CONTEXT_KINDS)[number];

/** What a judge may read beside a subject. It is no part of what the subject is, so labels outlive any change to it. */
export type Context = Partial<Record<ContextKind, string>>;

/** Only the compiler sees this mark. */
declare const hasContext: unique symbol;

/** For a request and its cache key. Nothing in `identity.ts` accepts one. */
export type StateWithContext = State & { readonly [hasContext]: true };
export type StateAlone = State & { readonly [hasContext]?: never };

/** The one way to put context before a judge. Calibration and `check` both build their request here. */
export function withContext(state: StateAlone, context: Context): StateWithContext {
  const texts = Object.entries(context).flatMap(([field, text]) =>
    text === undefined ? [] : [[field, normalizeSource(text)]],
  );
  return { ...state, ...Object.fromEntries(texts) };
}

export function withWholeFile(state: StateAlone, content: Buffer): StateWithContext {
  return withContext(state, { file: content.toString() });
}
