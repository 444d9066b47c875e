import { diffLines, structuredPatch } from "diff";
import { subjectsOfChange } from "@/lib/subjects/change-subjects";
import { type CodeSelection, extractSubjects } from "@/lib/subjects/extract-subjects";
import { type ChangeSubjectKind, KINDS } from "@/lib/subjects/kinds";
import type { ChangeSubject } from "@/lib/subjects/kinds/kind";
import type { Selection } from "@/lib/subjects/selection";
import { headlineOf, type State, type Subject } from "@/lib/subjects/state";
import type { Revision } from "./correction-finder";

/** Past this many changed lines a file counts as rewritten, which keeps the diff quick. */
const MAX_EDIT_LENGTH = 2000;

export interface BeforeAndAfter {
  before: readonly { state: State; line?: number }[];
  after: readonly { state: State; line?: number }[];
  skipped?: string;
}

/** The lines of the new text that stand where a subject of the old one stood. */
function lineMapper(before: string, after: string): (subject: ChangeSubject) => [number, number] {
  const parts = diffLines(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return () => [1, Number.POSITIVE_INFINITY];
  const spans: [number, number][] = [];
  let line = 1;
  parts.forEach(({ added, removed, count }, index) => {
    const next = parts[index + 1];
    const taking = next?.added ? next.count : 0;
    for (let at = 0; !added && at < count; at++) {
      spans.push(removed ? [line, line + taking - 1] : [line + at, line + at]);
    }
    if (!removed) line += count;
  });
  return ({ line: first = 1, endLine = first }) => [
    spans[first - 1]?.[0] ?? 1,
    spans[endLine - 1]?.[1] ?? line,
  ];
}

/** Tells whether a subject of the corrected file stands where one of `gone` stood. */
function replacing(
  gone: readonly ChangeSubject[],
  before: string,
  after: string,
): (subject: ChangeSubject) => boolean {
  const spans = gone.map(lineMapper(before, after));
  return ({ line = 1, endLine = line }) => spans.some(([first, last]) => line <= last && endLine >= first);
}

function onlyIn<Found>(
  subjects: readonly Found[],
  others: readonly Found[],
  textOf: (subject: Found) => string,
): Found[] {
  const texts = new Set(others.map(textOf));
  return subjects.filter((subject) => !texts.has(textOf(subject)));
}

/** The subjects that a revision changed or removed, and what took their place. One that is merely new was not corrected. */
export async function subjectsBeforeAndAfter(
  selection: CodeSelection,
  revision: Revision,
): Promise<BeforeAndAfter> {
  const { path, base, before, after } = revision;
  const kind = selection.subject;
  const old = await extractSubjects(selection, path, before);
  if (revision.partial && old.subjects.length === 0)
    return {
      before: [],
      after: [],
      skipped: `the transcript holds only a part of the file, with no whole ${kind} in it`,
    };
  if (old.skipped) return { before: [], after: [], skipped: old.skipped };
  // With no second attempt, what the refused edit would have changed is all that is known.
  const next = await extractSubjects(selection, path, after ?? base);

  // A comment is not corrected by a change to the code under it.
  const textOf = ({ state }: Subject) => (state[KINDS[kind].ownText] ?? "").replace(/\s+/g, " ").trim();
  const gone = onlyIn(old.subjects, next.subjects, textOf);
  if (gone.length === 0) return { before: [], after: [], skipped: `the correction changed no ${kind}` };
  if (after === undefined) return { before: gone, after: [] };
  if (!KINDS[kind].hasFileAround) return { before: gone, after: next.subjects };

  const isInPlace = replacing(gone, before, after);
  // A node's first line is no name: every catch block opens alike.
  const names = new Set(selection.select ? [] : gone.map(({ state }) => headlineOf(state)));
  const isSuccessor = (subject: Subject) => names.has(headlineOf(subject.state)) || isInPlace(subject);
  return { before: gone, after: onlyIn(next.subjects, old.subjects, textOf).filter(isSuccessor) };
}

/** As git would write it. */
function patchOf(path: string, from: string, to: string): string {
  const patch = structuredPatch(path, path, from, to, "", "", {
    context: 3,
    maxEditLength: MAX_EDIT_LENGTH * 2,
  });
  if (!patch?.hunks.length) return "";
  const range = (start: number, count: number) =>
    count === 1 ? start : `${count ? start : start - 1},${count}`;
  return [
    `diff --git a/${path} b/${path}`,
    ...(from === "" ? ["new file mode 100644", "--- /dev/null"] : [`--- a/${path}`]),
    to === "" ? "+++ /dev/null" : `+++ b/${path}`,
    ...patch.hunks.flatMap((hunk) => [
      `@@ -${range(hunk.oldStart, hunk.oldLines)} +${range(hunk.newStart, hunk.newLines)} @@`,
      ...hunk.lines,
    ]),
    "",
  ].join("\n");
}

async function subjectsOfSide(
  selection: Selection<ChangeSubjectKind>,
  title: string,
  revisions: readonly Revision[],
  side: "before" | "after",
): Promise<readonly ChangeSubject[]> {
  const patches = revisions
    .map((each) => ({ path: each.path, text: patchOf(each.path, each.base, each[side] ?? each.base) }))
    .filter(({ text }) => text !== "")
    .sort((a, b) => (a.path < b.path ? -1 : 1));
  const paths = patches.map(({ path }) => path);
  const patch = patches.map(({ text }) => text).join("");
  return paths.length > 0 ? subjectsOfChange(selection, { title, message: "", paths, patch }) : [];
}

/** The agent's change as first made and as corrected. Both start from the same files and have the same title. */
export async function changeBeforeAndAfter(
  selection: Selection<ChangeSubjectKind>,
  title: string,
  revisions: readonly Revision[],
): Promise<BeforeAndAfter> {
  const before = await subjectsOfSide(selection, title, revisions, "before");
  const after = await subjectsOfSide(selection, title, revisions, "after");
  const bodiesOf = (side: readonly ChangeSubject[]) =>
    side.map(({ state }) => state[KINDS[selection.subject].body]).join("");
  if (before.length > 0 && bodiesOf(before) !== bodiesOf(after)) return { before, after };
  return { before: [], after: [], skipped: "the change is too large, or the same on both sides" };
}

/** The agent's hunks that a revision changed or took back, and those in their place. Both are cut against the file it began with. */
export async function hunksBeforeAndAfter(
  selection: Selection<ChangeSubjectKind>,
  revision: Revision,
): Promise<BeforeAndAfter> {
  const old = await subjectsOfSide(selection, "", [revision], "before");
  const next = await subjectsOfSide(selection, "", [revision], "after");
  // A hunk is not corrected by a change to the lines around it.
  const textOf = ({ state }: ChangeSubject) => (state.diff ?? "").replace(/\n .*/g, "");
  const gone = onlyIn(old, next, textOf);
  if (gone.length === 0)
    return { before: [], after: [], skipped: `the correction changed no ${selection.subject}` };
  const isInPlace = replacing(gone, revision.before, revision.after ?? "");
  return { before: gone, after: onlyIn(next, old, textOf).filter(isInPlace) };
}
