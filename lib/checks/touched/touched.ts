import type { Context } from "@/lib/subjects/context";
import type { Extraction } from "@/lib/subjects/extract-subjects";
import { languageOf } from "@/lib/subjects/languages";
import type { State } from "@/lib/subjects/state";

export interface PlacedSubject {
  state: State;
  /** Null for a change or a message, which has no one place. */
  path: string | null;
  line: number | null;
  endLine: number | null;
  /** For the message of a commit that has been made. */
  commit?: string;
  context?: Context;
  /** Why it cannot be judged. */
  error?: string;
}

export interface Touched {
  subjects: PlacedSubject[];
  /** Files that the globs match, and that are no rubric's to judge. */
  skipped: { path: string; reason: string }[];
}

export const NOTHING: Touched = { subjects: [], skipped: [] };
export const NOWHERE = { path: null, line: null, endLine: null };

export function joined(parts: readonly Touched[]): Touched {
  return {
    subjects: parts.flatMap(({ subjects }) => subjects),
    skipped: parts.flatMap(({ skipped }) => skipped),
  };
}

export function unjudged(path: string, { line = 1, endLine = 1, reason = "" }): PlacedSubject {
  return { state: { path }, path, line, endLine, error: `${path} is ${reason}.` };
}

/** A file that gave nothing is unchecked, passed over by name, or, like a picture, not worth a word. */
export async function gapIn(
  path: string,
  reads: "syntax" | "text",
  { gap, skipped = "" }: Omit<Extraction, "subjects">,
): Promise<Touched> {
  const isCut = reads === "syntax";
  const type = languageOf(path) ? "source" : (await import("@/lib/subjects/file-types")).fileTypeOf(path);
  if (isCut ? type !== "source" : type === "unknown" && skipped.startsWith("not a text")) return NOTHING;
  if (gap === "unreadable" && (!isCut || languageOf(path)))
    return { subjects: [unjudged(path, { reason: skipped })], skipped: [] };
  return { subjects: [], skipped: [{ path, reason: skipped }] };
}
