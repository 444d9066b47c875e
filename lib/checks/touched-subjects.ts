import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { type Extraction, extractSubjects } from "@/lib/subjects/extract-subjects";
import { isGenerated } from "@/lib/subjects/generated";
import { contentOf } from "@/lib/subjects/identity";
import type { CodeSubjectKind, SubjectKind } from "@/lib/subjects/kinds";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { languageOf } from "@/lib/subjects/languages";
import type { State } from "@/lib/subjects/state";
import type { CheckedFile, Scope } from "./scope";

export interface PlacedSubject {
  state: State;
  /** Null for a change, which has no one place. */
  path: string | null;
  line: number | null;
  endLine: number | null;
  /** Why it cannot be judged. */
  error?: string;
}

export interface Touched {
  subjects: PlacedSubject[];
  /** Files that the globs match, and that are no rubric's to judge. */
  skipped: { path: string; reason: string }[];
}

const NOTHING: Touched = { subjects: [], skipped: [] };

const textOf = (state: State): string => JSON.stringify(contentOf(state));

function unjudged(path: string, { line = 1, endLine = 1, reason = "" }): PlacedSubject {
  return { state: { path }, path, line, endLine, error: `${path} is ${reason}.` };
}

/** A file that gave nothing is unchecked, passed over by name, or, like a picture, not worth a word. */
async function gapIn(
  kind: CodeSubjectKind,
  path: string,
  { gap, skipped = "" }: Extraction,
): Promise<Touched> {
  const isCut = KINDS[kind].finder.reads === "syntax";
  const type = languageOf(path) ? "source" : (await import("@/lib/subjects/file-types")).fileTypeOf(path);
  if (isCut ? type !== "source" : type === "unknown" && skipped.startsWith("not a text")) return NOTHING;
  if (gap === "unreadable" && (!isCut || languageOf(path)))
    return { subjects: [unjudged(path, { reason: skipped })], skipped: [] };
  return { subjects: [], skipped: [{ path, reason: skipped }] };
}

/** A subject is touched when the file did not hold its text before, so one that merely moved is not. */
async function touchedIn(kind: CodeSubjectKind, file: CheckedFile, { include }: Globs): Promise<Touched> {
  const { path, content, before } = file;
  if (before.some((earlier) => earlier.equals(content))) return NOTHING;
  if (isGenerated(file, include)) return gapIn(kind, path, { subjects: [], skipped: "generated" });
  const found = await extractSubjects(kind, path, content);
  if (found.gap) return gapIn(kind, path, found);
  const { subjects, unread = [] } = found;

  const held = new Map<string, number>();
  for (const earlier of subjects.length + unread.length > 0 ? before : []) {
    const old = await extractSubjects(kind, path, earlier);
    const texts = [
      ...old.subjects.map(({ state }) => textOf(state)),
      ...(old.unread ?? []).map(({ text }) => text),
    ];
    for (const text of texts) held.set(text, (held.get(text) ?? 0) + 1);
  }
  // Counted, so that a new copy of an old subject is judged.
  const isNew = (text: string): boolean => {
    const copies = held.get(text) ?? 0;
    held.set(text, copies - 1);
    return copies <= 0;
  };
  return {
    subjects: [
      ...subjects.filter(({ state }) => isNew(textOf(state))).map((subject) => ({ ...subject, path })),
      ...unread
        .filter(({ text }) => isNew(text))
        .slice(0, 1)
        .map((part) => unjudged(path, part)),
    ],
    skipped: [],
  };
}

/** The subjects that a scope touches, in files that a rubric applies to. A change is judged whole if any file does. */
export async function touchedSubjects(scope: Scope, kind: SubjectKind, globs: Globs): Promise<Touched> {
  const applies = pathMatcher(globs);
  if (!isCodeKind(kind)) {
    const { change, paths } = scope;
    if (!change || !paths.some((path) => applies(path))) return NOTHING;
    const states = KINDS[kind].statesOf(change.title, paths, change.patch);
    return {
      subjects: states.map((state) => ({ state, path: null, line: null, endLine: null })),
      skipped: [],
    };
  }
  const files = await scope.read(applies);
  const extractAll = async (): Promise<Touched> => {
    const all: Touched[] = [];
    for (const file of files) all.push(await touchedIn(kind, file, globs));
    return {
      subjects: all.flatMap(({ subjects }) => subjects),
      skipped: all.flatMap(({ skipped }) => skipped),
    };
  };
  // A commit scope belongs to a preview, which runs in the app and reads many.
  const isOneOff = scope.kind !== "commit" && KINDS[kind].finder.reads === "syntax" && files.length > 0;
  return isOneOff ? (await import("./unoptimised-wasm")).withUnoptimisedWasm(extractAll) : extractAll();
}
