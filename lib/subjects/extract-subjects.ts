import { findComments } from "./find-comments";
import { findTests } from "./find-tests";
import { LANGUAGE_NAMES, languageOf } from "./languages";
import type { Subject, SubjectKind } from "./state";
import { isDeeperThan, withSyntaxTree } from "./syntax-tree";

export type CodeSubjectKind = Exclude<SubjectKind, "change">;

export const MAX_SOURCE_BYTES = 5_000_000;
export const TOO_LARGE = `larger than ${MAX_SOURCE_BYTES / 1e6} MB`;

/** Finding a node's parent takes a step for each level above it. */
const MAX_SYNTAX_DEPTH = 2000;
export const TOO_DEEP = `nested more than ${MAX_SYNTAX_DEPTH} levels deep`;

export interface Extraction {
  subjects: Subject[];
  /** Why there are none. */
  skipped?: string;
}

/** A CRLF checkout and the blob that git holds must give the same state. */
export function normalizeSource(text: string): string {
  return text.replace(/^\uFEFF/, "").replaceAll("\r\n", "\n");
}

async function extractFromSource(kind: CodeSubjectKind, path: string, source: string): Promise<Extraction> {
  if (kind === "file")
    return { subjects: [{ state: { code: source }, line: 1, endLine: source.trimEnd().split("\n").length }] };
  const language = languageOf(path);
  if (!language) return { subjects: [], skipped: `${kind}s are read only in ${LANGUAGE_NAMES}` };
  return withSyntaxTree(language, source, (root) => {
    if (isDeeperThan(root, MAX_SYNTAX_DEPTH)) return { subjects: [], skipped: TOO_DEEP };
    return { subjects: kind === "test" ? findTests(root, source, language) : findComments(root, source) };
  });
}

/** The one way from a file to states: import, `try` and `check` all come through here. */
export async function extractSubjects(
  kind: CodeSubjectKind,
  path: string,
  content: Buffer | string,
): Promise<Extraction> {
  if (content.length > MAX_SOURCE_BYTES) return { subjects: [], skipped: TOO_LARGE };
  const source = normalizeSource(content.toString());
  if (source.includes("\0")) return { subjects: [], skipped: "not a text file" };
  if (source.trim() === "") return { subjects: [], skipped: "empty" };

  const { subjects, skipped } = await extractFromSource(kind, path, source);
  if (skipped) return { subjects, skipped };
  if (subjects.length === 0) return { subjects: [], skipped: `no ${kind}s found` };
  return { subjects: subjects.map((subject) => ({ ...subject, state: { path, ...subject.state } })) };
}
