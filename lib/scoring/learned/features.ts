/*
 * Method 1. Published weights rest on every rule here, so a change needs a new method.
 */
import { processWide } from "@/lib/base/process-wide";
import { MASK } from "@/lib/base/secrets/mask";
import { splitComments } from "@/lib/subjects/code-comments";
import { diffLinesOf } from "@/lib/subjects/hunks/diff-lines";
import { extensionOf } from "@/lib/subjects/languages";
import type { State } from "@/lib/subjects/state";

export interface Features {
  /**
   * Such as `code:assert_text`, each with the first line that holds it. They are in two parts, each scaled to unit
   * length, so that a long diff cannot drown a short list of files.
   */
  terms: [text: Map<string, number>, files: Map<string, number>];
  /** Measures such as `code:(length)`. */
  shape: Map<string, number>;
}

const WORD = /[\p{L}\p{N}_]{1,40}|[?!#]/gu;
/** A comment is mostly about the first lines under it. */
const LINES_UNDER_COMMENT = 3;

const known = processWide("learned-features", () => new WeakMap<State, Features>());

function wordsIn(text: string): string[] {
  return text.replaceAll(MASK, " ").toLowerCase().replace(/\d+/g, "0").match(WORD) ?? [];
}

/** With names split at underscores and capitals, so that `userName` meets "user name". */
function partsIn(text: string): Set<string> {
  const spaced = text.replaceAll(MASK, " ").replace(/(?<=\p{Ll})(?=\p{Lu})/gu, " ");
  return new Set(spaced.toLowerCase().match(/\p{L}+/gu));
}

function shareIn(words: ReadonlySet<string>, others: ReadonlySet<string>): number {
  return [...words].filter((word) => others.has(word)).length / (words.size || 1);
}

function placesOf(path: string): string[] {
  const [top = "", next, ...rest] = path.split("/");
  const folders = next === undefined ? [top] : [`${top}/`, `${top}/${next}${rest.length > 0 ? "/" : ""}`];
  return [...folders, ...(extensionOf(path) ? [`*.${extensionOf(path)}`] : [])];
}

/** A field's words, line by line. */
type Lines = [line: number, words: string[]][];

function linesIn(text: string, mark = "", read = wordsIn): Lines {
  return text.split("\n").map((line, index) => [index + 1, read(line).map((word) => mark + word)]);
}

/** A subject's own path is not read, so moving code never changes its score. Nor are a message's files. */
async function linesByField(state: State): Promise<Record<string, Lines>> {
  const fields: Record<string, Lines> = {};
  for (const field of ["title", "message", "comment"])
    if (state[field]) fields[field] = linesIn(state[field]);
  if (state.code !== undefined) {
    // A call that is commented out must not count as the call.
    const { code, comments } = await splitComments(state);
    fields.code = [...linesIn(code), ...linesIn(comments, "//")];
  }
  if (state.diff === undefined) return fields;
  if (state.files) fields.files = linesIn(state.files, "", placesOf);
  fields.diff = diffLinesOf(state).flatMap(
    ({ lines }): Lines =>
      lines.map(({ sign, text, line }) => [
        line,
        sign === " " ? [] : wordsIn(text).map((word) => sign + word),
      ]),
  );
  return fields;
}

export async function featuresOf(state: State): Promise<Features> {
  const kept = known.get(state);
  if (kept) return kept;
  const features: Features = { terms: [new Map(), new Map()], shape: new Map() };
  for (const [field, lines] of Object.entries(await linesByField(state))) {
    const terms = features.terms[field === "files" ? 1 : 0];
    for (const [line, words] of lines.toReversed())
      for (const word of words) terms.set(`${field}:${word}`, line);
    features.shape.set(
      `${field}:(length)`,
      Math.log1p(lines.reduce((sum, [, words]) => sum + words.length, 0)),
    );
  }
  if (state.comment !== undefined) {
    const said = partsIn(state.comment);
    const done = partsIn((state.code ?? "").split("\n", LINES_UNDER_COMMENT).join("\n"));
    features.shape.set("comment:(repeats the code)", shareIn(said, done));
    features.shape.set("code:(repeats the comment)", shareIn(done, said));
  }
  known.set(state, features);
  return features;
}
