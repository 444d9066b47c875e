import { isUtf8 } from "node:buffer";
import { concerned } from "./concerned";
import { isMinified } from "./generated";
import { type CodeSubjectKind, KINDS } from "./kinds";
import { LANGUAGE_NAMES, LANGUAGES, languageOf } from "./languages";
import { normalizeSource } from "./normalize-source";
import { whyCopyCannotParse } from "./parser-files";
import type { Selection } from "./selection";
import { type Subject, stateLength } from "./state";
import { isDeeperThan } from "./syntax-node";
import { withSyntaxTree } from "./syntax-tree";
import { type UnreadPart, unreadParts } from "./unread-parts";

export const MAX_SOURCE_BYTES = 5_000_000;
export const TOO_LARGE = `larger than ${MAX_SOURCE_BYTES / 1e6} MB`;

/** Finding a node's parent takes a step for each level above it. */
const MAX_SYNTAX_DEPTH = 2000;
const TOO_DEEP = `nested more than ${MAX_SYNTAX_DEPTH} levels deep`;

/** Subjects may overlap, so together they can be far longer than their file. */
const MAX_SUBJECT_CHARS = 20_000_000;
const TOO_MUCH = `cut into more than ${MAX_SUBJECT_CHARS / 1e6} million characters of subjects`;

const NOT_UTF8 = "not encoded as UTF-8";

export type CodeSelection = Selection<CodeSubjectKind>;

export interface Extraction {
  subjects: Subject[];
  /** Why there are none. */
  skipped?: string;
  /** Set when `skipped` does not mean that the file has none: it could not be read, or it is not one to cut. */
  gap?: "unreadable" | "language" | "selector" | "minified" | "generated";
  unread?: UnreadPart[];
}

const none = (skipped: string, gap?: Extraction["gap"]): Extraction => ({ subjects: [], skipped, gap });

async function extractFromSource(
  selection: CodeSelection,
  path: string,
  source: string,
): Promise<Extraction> {
  const { subject: kind, select, languages } = selection;
  const { finder } = KINDS[kind];
  if (finder.reads === "text") return { subjects: finder.find(source) };
  const id = languageOf(path);
  if (!id) return none(`${kind}s are read only in ${LANGUAGE_NAMES}`, "language");
  const language = LANGUAGES[id];
  if (languages && !languages.includes(id))
    return none(
      `this version was published before ${language.name} could be read; publish again`,
      "language",
    );
  const lack = whyCopyCannotParse(id, typeof select === "object");
  if (lack) return none(lack, "unreadable");

  const matches =
    typeof select === "object"
      ? await (await import("./match-rule")).matchRule(select, id, source)
      : { spans: [] };
  if ("fault" in matches) return none(matches.fault, "selector");
  return withSyntaxTree(id, source, (root) => {
    if (isDeeperThan(root, MAX_SYNTAX_DEPTH)) return none(TOO_DEEP, "unreadable");
    const subjects = finder.find({ root, source, language }, selection, matches.spans);
    if (subjects.reduce((sum, { state }) => sum + stateLength(state), 0) > MAX_SUBJECT_CHARS)
      return none(TOO_MUCH, "unreadable");
    return { subjects, unread: unreadParts(root, source, subjects, language.name) };
  });
}

/** The one way from a file to states: import, `try` and `check` all come through here. */
export async function extractSubjects(
  selection: CodeSelection,
  path: string,
  content: Buffer | string,
): Promise<Extraction> {
  if (content.length > MAX_SOURCE_BYTES) return none(TOO_LARGE, "unreadable");
  const source = normalizeSource(content.toString());
  const isMisread = typeof content !== "string" && !isUtf8(content);
  if (source.includes("\0"))
    return none(
      isMisread ? `not a text file, or ${NOT_UTF8}` : "not a text file: it holds a NUL byte",
      "unreadable",
    );
  if (source.trim() === "") return none("empty");
  if (isMinified(source)) return none("minified", "minified");

  const found = await extractFromSource(selection, path, source);
  if (found.skipped) return found;
  // In some encodings half of a letter reads as a quote or a backslash, so any subject may be hidden.
  const unread =
    isMisread && found.unread
      ? [{ line: 1, endLine: source.trimEnd().split("\n").length, text: source, reason: NOT_UTF8 }]
      : found.unread;
  if (found.subjects.length === 0)
    return { ...none(unread?.[0]?.reason ?? `no ${selection.subject}s found`), unread };
  const subjects = await concerned(selection, found.subjects);
  if (subjects.length === 0) return { ...none(`no ${selection.subject} matches ${selection.when}`), unread };
  return { subjects: subjects.map((each) => ({ ...each, state: { path, ...each.state } })), unread };
}
