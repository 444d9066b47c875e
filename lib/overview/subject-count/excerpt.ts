import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { normalizeSource } from "@/lib/subjects/normalize-source";
import type { Subject } from "@/lib/subjects/state";

const LINES_AROUND = 2;
const MOST_LINES = 12;
const MOST_COLUMNS = 300;

export interface ExcerptLine {
  line: number;
  text: string;
  /** The columns that belong to the subject. Absent from a line around it. */
  picked?: [from: number, to: number];
}

/** A subject in its file. */
export interface Excerpt {
  path: string;
  lines: ExcerptLine[];
  /** How many more lines the subject has. */
  more: number;
}

/** `ownText` tells where in its first and last line the subject starts and ends. */
export function excerptOf(path: string, source: string, subject: Subject, ownText: string): Excerpt {
  const own = ownText.trim().split("\n");
  const [opening = "", closing = ""] = [own[0]?.trim(), own.at(-1)?.trim()];
  const ownEnd = Math.min(subject.endLine, subject.line + ownText.trimEnd().split("\n").length - 1);
  const more = Math.max(0, subject.endLine - subject.line + 1 - MOST_LINES);
  const first = Math.max(1, subject.line - LINES_AROUND);
  const last = more > 0 ? subject.endLine - more : subject.endLine + LINES_AROUND;

  function lineOf(whole: string, index: number): ExcerptLine {
    const line = first + index;
    const text = whole.length > MOST_COLUMNS ? `${whole.slice(0, MOST_COLUMNS)}…` : whole;
    if (line < subject.line || line > subject.endLine) return { line, text };
    const from = line === subject.line ? Math.max(0, text.indexOf(opening)) : 0;
    const end = line === ownEnd ? text.indexOf(closing, from) : -1;
    return { line, text, picked: [from, end < 0 ? text.length : end + closing.length] };
  }

  const lines = maskSecrets(normalizeSource(source)).trimEnd().split("\n", last);
  return { path, lines: lines.slice(first - 1).map(lineOf), more };
}
