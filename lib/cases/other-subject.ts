import { FIRST_SUBJECTS } from "@/lib/rubrics/version-format";
import { type CodeSelection, extractSubjects } from "@/lib/subjects/extract-subjects";
import { isSameState } from "@/lib/subjects/identity";
import { evidentKindOf, isCodeKind, KINDS, possibleKindsOf } from "@/lib/subjects/kinds";
import { LANGUAGES, languageOf } from "@/lib/subjects/languages";
import { pastedStates } from "@/lib/subjects/pasted-states";
import { narrowed, type Selection } from "@/lib/subjects/selection";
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

/** What an import notes in the origin of a function or a node, which out of its file may not parse as one. */
export function markOf({ subject, select }: Selection): Pick<Origin, "subject" | "select"> | undefined {
  if (!isCodeKind(subject) || FIRST_SUBJECTS.includes(subject)) return undefined;
  return { subject, ...(typeof select === "string" && { select }) };
}

async function isFoundAgain(selection: CodeSelection, state: State): Promise<boolean> {
  const { path = "" } = state;
  const language = languageOf(path);
  for (const source of KINDS[selection.subject].sourcesOf(state, language && LANGUAGES[language])) {
    const { subjects } = await extractSubjects(selection, path, source);
    if (subjects.some((subject) => isSameState(subject.state, state))) return true;
  }
  return false;
}

/** Kinds may share their fields, as a test and a file do. Then the kind's own finder tells them apart. */
async function misfitByText(selection: CodeSelection, { state, origin }: Held): Promise<Misfit | undefined> {
  const { finder, body, ownText } = KINDS[selection.subject];
  const isCutByUs = origin.kind === "spec";
  if (finder.reads === "text") return isCutByUs && (origin.line ?? 1) > 1 ? "sure" : undefined;
  const text = state[body]?.trim() ?? "";
  if (ownText !== body || !text.includes("\n")) return undefined;
  const inside = await pastedStates(selection, { text, name: state.path });
  const opening = (each = "") => each.split("\n", 1)[0];
  const isOne = inside.length === 1 && opening(inside[0]?.[body]) === opening(text);
  if (isOne || (await isFoundAgain(selection, state))) return undefined;
  if (isCutByUs) return markOf(selection) ? "doubtful" : "sure";
  return inside.length > 1 ? "doubtful" : undefined;
}

/** Whether some of the cases are of another kind of subject. They would be scored all the same, and move the threshold. */
export async function misfitOf(selection: Selection, cases: readonly Held[]): Promise<Misfit | undefined> {
  const kind = selection.subject;
  const mark = markOf(selection);
  const isOther = ({ state, origin }: Held): boolean =>
    (origin.subject ?? evidentKindOf(state) ?? kind) !== kind ||
    Boolean(origin.select && mark?.select && origin.select !== mark.select);
  if (cases.some(isOther)) return "sure";
  const otherFields = cases.filter(({ state }) => !possibleKindsOf(state).includes(kind));
  if (otherFields.some(({ state, origin }) => origin.kind === "spec" || evidentKindOf(state))) return "sure";
  if (otherFields.length > 0) return "doubtful";
  if (!isCodeKind(kind)) return undefined;

  const isOwn = ({ subject, select }: Origin): boolean => subject === kind && select === mark?.select;
  const written = cases.filter(({ origin }) => !origin.synthetic && !isOwn(origin));
  // A case that `when` leaves out is still of this kind.
  const finding = { ...narrowed(selection, kind), when: undefined };
  const step = Math.ceil(written.length / CASES_PARSED);
  const parsed = written.filter((_, index) => index % step === 0);
  let doubts = 0;
  for (const each of parsed) {
    const misfit = await misfitByText(finding, each);
    if (misfit === "sure") return misfit;
    if (misfit) doubts++;
  }
  if (doubts === 0) return undefined;
  return doubts > parsed.length / 2 ? "sure" : "doubtful";
}
