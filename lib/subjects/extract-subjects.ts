import { type CodeSubjectKind, KINDS } from "./kinds";
import { LANGUAGE_NAMES, LANGUAGES, languageOf } from "./languages";
import { normalizeSource } from "./normalize-source";
import type { Subject } from "./state";
import { isDeeperThan } from "./syntax-node";
import { withSyntaxTree } from "./syntax-tree";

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

async function extractFromSource(kind: CodeSubjectKind, path: string, source: string): Promise<Extraction> {
  const { finder } = KINDS[kind];
  if (finder.reads === "text") return { subjects: finder.find(source) };
  const language = languageOf(path);
  if (!language) return { subjects: [], skipped: `${kind}s are read only in ${LANGUAGE_NAMES}` };
  return withSyntaxTree(language, source, (root) => {
    if (isDeeperThan(root, MAX_SYNTAX_DEPTH)) return { subjects: [], skipped: TOO_DEEP };
    return { subjects: finder.find(root, source, LANGUAGES[language]) };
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
