import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { isSameState } from "@/lib/subjects/identity";
import {
  type CodeSubjectKind,
  evidentKindOf,
  isCodeKind,
  KINDS,
  possibleKindsOf,
  type SubjectKind,
} from "@/lib/subjects/kinds";
import { LANGUAGES, languageOf } from "@/lib/subjects/languages";
import { pastedStates } from "@/lib/subjects/pasted-states";
import type { State } from "@/lib/subjects/state";
import type { Origin } from "./case-schema";

/** Telling a whole file from a part of one takes a parse. */
const CASES_PARSED = 200;

interface Held {
  state: State;
  origin: Origin;
}

/** `sure` stops an import or a version. `doubtful` is a warning: a sheet may hold a fragment, or leave out a field. */
export type Misfit = "sure" | "doubtful";

async function isFoundAgain(kind: CodeSubjectKind, state: State): Promise<boolean> {
  const { path = "" } = state;
  const language = languageOf(path);
  for (const source of KINDS[kind].sourcesOf(state, language && LANGUAGES[language])) {
    const { subjects } = await extractSubjects({ subject: kind }, path, source);
    if (subjects.some((subject) => isSameState(subject.state, state))) return true;
  }
  return false;
}

/** Kinds may share their fields, as a test and a file do. Then the kind's own finder tells them apart. */
async function misfitByText(kind: CodeSubjectKind, { state, origin }: Held): Promise<Misfit | undefined> {
  const { finder, body, ownText } = KINDS[kind];
  const isCutByUs = origin.kind === "spec";
  if (finder.reads === "text") return isCutByUs && (origin.line ?? 1) > 1 ? "sure" : undefined;
  const text = state[body]?.trim() ?? "";
  if (ownText !== body || !text.includes("\n")) return undefined;
  const inside = await pastedStates({ subject: kind }, { text, name: state.path });
  const opening = (each = "") => each.split("\n", 1)[0];
  const isOne = inside.length === 1 && opening(inside[0]?.[body]) === opening(text);
  if (isOne || (await isFoundAgain(kind, state))) return undefined;
  if (isCutByUs) return "sure";
  return inside.length > 1 ? "doubtful" : undefined;
}

/** Whether some of the cases are of another kind of subject. They would be scored all the same, and move the threshold. */
export async function misfitOf(kind: SubjectKind, cases: readonly Held[]): Promise<Misfit | undefined> {
  const otherFields = cases.filter(({ state }) => !possibleKindsOf(state).includes(kind));
  if (otherFields.some(({ state, origin }) => origin.kind === "spec" || evidentKindOf(state))) return "sure";
  if (otherFields.length > 0) return "doubtful";
  // A node may be any piece of code.
  if (!isCodeKind(kind) || kind === "node") return undefined;

  const written = cases.filter(({ origin }) => !origin.synthetic);
  const step = Math.ceil(written.length / CASES_PARSED);
  const parsed = written.filter((_, index) => index % step === 0);
  let doubts = 0;
  for (const each of parsed) {
    const misfit = await misfitByText(kind, each);
    if (misfit === "sure") return misfit;
    if (misfit) doubts++;
  }
  if (doubts === 0) return undefined;
  return doubts > parsed.length / 2 ? "sure" : "doubtful";
}
