import { extractSubjects, TOO_DEEP, TOO_LARGE } from "@/lib/subjects/extract-subjects";
import { contentOf } from "@/lib/subjects/identity";
import type { CodeSubjectKind, SubjectKind } from "@/lib/subjects/kinds";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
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

const textOf = (state: State) => JSON.stringify(contentOf(state));

/** A subject is touched when the file did not hold its text before, so one that merely moved is not. */
async function touchedIn(
  kind: CodeSubjectKind,
  { path, content, before }: CheckedFile,
): Promise<PlacedSubject[]> {
  const { subjects, skipped } = await extractSubjects(kind, path, content);
  if (skipped === TOO_LARGE || skipped === TOO_DEEP)
    return [{ state: { path }, path, line: 1, endLine: 1, error: `${path} is ${skipped}.` }];
  const held = new Map<string, number>();
  for (const earlier of subjects.length > 0 ? before : []) {
    for (const { state } of (await extractSubjects(kind, path, earlier)).subjects) {
      held.set(textOf(state), (held.get(textOf(state)) ?? 0) + 1);
    }
  }
  // Counted, so that a new copy of an old subject is judged.
  return subjects.flatMap((subject) => {
    const copies = held.get(textOf(subject.state)) ?? 0;
    held.set(textOf(subject.state), copies - 1);
    return copies > 0 ? [] : { ...subject, path };
  });
}

/** The subjects that a scope touches, in files that a rubric applies to. A change is judged whole if any file does. */
export async function touchedSubjects(
  scope: Scope,
  kind: SubjectKind,
  applies: (path: string) => boolean,
): Promise<PlacedSubject[]> {
  if (!isCodeKind(kind)) {
    const { change, paths } = scope;
    if (!change || !paths.some((path) => applies(path))) return [];
    return KINDS[kind]
      .statesOf(change.title, paths, change.patch)
      .map((state) => ({ state, path: null, line: null, endLine: null }));
  }
  const files = await scope.read(applies);
  const extractAll = async (): Promise<PlacedSubject[]> => {
    const subjects: PlacedSubject[] = [];
    for (const file of files) subjects.push(...(await touchedIn(kind, file)));
    return subjects;
  };
  // A commit scope belongs to a preview, which runs in the app and reads many.
  const isOneOff = scope.kind !== "commit" && KINDS[kind].finder.reads === "syntax" && files.length > 0;
  return isOneOff ? (await import("./unoptimised-wasm")).withUnoptimisedWasm(extractAll) : extractAll();
}
