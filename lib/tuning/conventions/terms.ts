import { bodyFieldOf } from "@/lib/subjects/kinds";
import { RUBY_TEST_CALLS } from "@/lib/subjects/languages/ruby";
import { pathsOf, type State } from "@/lib/subjects/state";

export type TermKind = "call" | "identifier" | "folder" | "file";

export interface Sighting {
  kind: TermKind;
  /** The first line that holds the term. */
  text: string;
}

const FOLDER_DEPTH = 3;
const LINE_CHARS = 300;

const STRING = /"(?:[^"\\]|\\.)*"|'(?:[^'\\]|\\.)*'|`[^`]*`/g;
const COMMENT = /(?:^|\s)(?:#|\/\/).*/;
const NAME = /(?<![\w@$:])[A-Za-z_]\w{2,59}(?:[?!](?![=.])|:(?=\s))?(?!\w)/g;
/** A plain word counts only where it is called, or names an argument. */
const LOOKS_LIKE_CODE = /\w_\w|[a-z][A-Z]|[?!:]$/;
const ARGUMENTS = /^(?:\(| +(?:""|[:@]\w))/;

function codeLines(state: State): string[] {
  const field = bodyFieldOf(state);
  const lines = (state[field] ?? "").split("\n");
  if (field !== "diff") return lines;
  return lines.flatMap((line) => (/^(?:\+(?!\+\+ )|-(?!-- ))/.test(line) ? line.slice(1) : []));
}

function* namesIn(line: string): Generator<[string, TermKind]> {
  // What stands in strings and comments belongs to one case, not to the team's vocabulary.
  const code = line.replace(STRING, '""').replace(COMMENT, "");
  for (const { 0: name, index } of code.matchAll(NAME)) {
    // The word that declares a test tells one framework from another, never a good test from a bad one.
    if (index === 0 && RUBY_TEST_CALLS.has(name)) continue;
    if (!name.endsWith(":") && ARGUMENTS.test(code.slice(index + name.length))) yield [name, "call"];
    else if (LOOKS_LIKE_CODE.test(name)) yield [name, "identifier"];
  }
}

function* placesOf(path: string): Generator<[string, TermKind]> {
  const folders = path.split("/").slice(0, -1);
  if (folders.length === 0) yield [path, "file"];
  for (let depth = 1; depth <= Math.min(FOLDER_DEPTH, folders.length); depth++)
    yield [`${folders.slice(0, depth).join("/")}/`, "folder"];
}

const known = new WeakMap<State, Map<string, Sighting>>();

/** The identifiers and calls of a state. A change adds its folders, and its files at the root. */
export function termsOf(state: State): ReadonlyMap<string, Sighting> {
  const kept = known.get(state);
  if (kept) return kept;
  const terms = new Map<string, Sighting>();
  function enter(line: string, find: typeof namesIn): void {
    const text = line.trim().slice(0, LINE_CHARS);
    for (const [term, kind] of find(text)) if (!terms.has(term)) terms.set(term, { kind, text });
  }
  if (state.files !== undefined) for (const path of pathsOf(state)) enter(path, placesOf);
  for (const line of codeLines(state)) enter(line, namesIn);
  known.set(state, terms);
  return terms;
}
