/** What `select` may name in any language. Each language's file says which of its nodes these are. */
export const SELECTORS = {
  catch: "Catch blocks",
  throw: "Throws",
  call: "Calls",
  class: "Classes",
  if: "Ifs",
  loop: "Loops",
  import: "Imports",
  string: "Strings",
};
export type SelectorName = keyof typeof SELECTORS;
export const SELECTOR_NAMES = Object.keys(SELECTORS) as SelectorName[];

/** As ast-grep takes it: a rule such as `{ pattern }`, or `{ rule, constraints, utils }`. */
export type SelectorRule = Record<string, unknown>;
export type Selector = SelectorName | SelectorRule;

export const SELECTOR_EXAMPLE = "logger.$LEVEL($$$)";

/** The text of a selector that is one pattern and no more. */
export function patternOf(select: Selector | undefined): string | undefined {
  if (typeof select !== "object" || Object.keys(select).length > 1) return undefined;
  return typeof select.pattern === "string" ? select.pattern : undefined;
}

/** A selector as someone types it: a name, a rule in JSON, or else a pattern. */
export function selectorOf(text: string): Selector {
  return SELECTOR_NAMES.find((name) => name === text) ?? ruleOf(text);
}

export function ruleOf(text: string): SelectorRule {
  try {
    return text.startsWith("{") && text.includes('"') ? JSON.parse(text) : { pattern: text };
  } catch {
    // Code may open with a brace too.
    return { pattern: text };
  }
}
