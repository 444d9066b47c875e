import { normalizeSource } from "./normalize-source";
import type { State } from "./state";

export const CONTEXT_KINDS = ["function", "file", "definitions", "diff"] as const;
export type ContextKind = (typeof CONTEXT_KINDS)[number];

/** Each completes "The judge also reads". */
export const CONTEXT_NAMES: Record<ContextKind, string> = {
  function: "the function around it",
  file: "its file",
  definitions: "definitions of what it calls",
  diff: "the whole diff",
};

export function describeContext(kinds: readonly ContextKind[] = []): string {
  return kinds.length > 0
    ? `The judge also reads ${kinds.map((kind) => CONTEXT_NAMES[kind]).join(", and ")}.`
    : "";
}

/** What a judge may read beside a subject. It is no part of what the subject is, so labels outlive any change to it. */
export type Context = Partial<Record<ContextKind, string>>;

/** Only the compiler sees this mark. */
declare const hasContext: unique symbol;

/** For a request and its cache key. Nothing in `identity.ts` accepts one. */
export type StateWithContext = State & { readonly [hasContext]: true };
export type StateAlone = State & { readonly [hasContext]?: never };

/** For a challenge, whose file shares the room with the subject. A wording's context goes through `fitWithContext`. */
export function withWholeFile(state: StateAlone, content: Buffer): StateWithContext {
  return { ...state, file: normalizeSource(content.toString()) } as State as StateWithContext;
}
