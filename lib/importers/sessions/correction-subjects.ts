import { diffLines, structuredPatch } from "diff";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import type { CodeSubjectKind } from "@/lib/subjects/kinds";
import { type ChangeSubjectKind, KINDS } from "@/lib/subjects/kinds";
import { headlineOf, type State, type Subject } from "@/lib/subjects/state";
import type { Revision } from "./correction-finder";

/** Past this many changed lines a file counts as rewritten, which keeps the diff quick. */
const MAX_EDIT_LENGTH = 2000;

export interface BeforeAndAfter {
  before: { state: State; line?: number }[];
  after: { state: State; line?: number }[];
  skipped?: string;
}

/** The lines of the new text that stand where a subject of the old one stood. */
function lineMapper(before: string, after: string): (subject: Subject) => [number, number] {
  const parts = diffLines(before, after, { maxEditLength: MAX_EDIT_LENGTH });
  if (!parts) return () => [1, Number.POSITIVE_INFINITY];
  const spans: [number, number][] = [];
  let line = 1;
  parts.forEach(({ added, removed, count }, index) => {
    const next = parts[index + 1];
    const replacing = next?.added ? next.count : 0;
    for (let at = 0; !added && at < count; at++) {
      spans.push(removed ? [line, line + replacing - 1] : [line + at, line + at]);
    }
    if (!removed) line += count;
  });
  return (subject) => [spans[subject.line - 1]?.[0] ?? 1, spans[subject.endLine - 1]?.[1] ?? line];
}

/** The subjects that a revision changed or removed, and what took their place. One that is merely new was not corrected. */
export async function subjectsBeforeAndAfter(
  kind: CodeSubjectKind,
  revision: Revision,
): Promise<BeforeAndAfter> {
  const { path, base, before, after } = revision;
  const old = await extractSubjects({ subject: kind }, path, before);
  if (old.skipped) return { before: [], after: [], skipped: old.skipped };
  // With no second attempt, what the refused edit would have changed is all that is known.
  const next = await extractSubjects({ subject: kind }, path, after ?? base);

  // A comment is not corrected by a change to the code under it.
  const textOf = ({ state }: Subject) => (state[KINDS[kind].ownText] ?? "").replace(/\s+/g, " ").trim();
  const onlyIn = (subjects: Subject[], others: Subject[]) => {
    const texts = new Set(others.map(textOf));
    return subjects.filter((subject) => !texts.has(textOf(subject)));
  };
  const gone = onlyIn(old.subjects, next.subjects);
  if (gone.length === 0) return { before: [], after: [], skipped: `the correction changed no ${kind}` };
  if (after === undefined) return { before: gone, after: [] };
  if (!KINDS[kind].hasFileAround) return { before: gone, after: next.subjects };

  const spans = gone.map(lineMapper(before, after));
  const names = new Set(gone.map(({ state }) => headlineOf(state)));
  const isSuccessor = ({ state, line, endLine }: Subject) =>
    names.has(headlineOf(state)) || spans.some(([first, last]) => line <= last && endLine >= first);
  return { before: gone, after: onlyIn(next.subjects, old.subjects).filter(isSuccessor) };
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

/** The agent's change as first made and as corrected. Both start from the same files and have the same title. */
export function changeBeforeAndAfter(
  kind: ChangeSubjectKind,
  title: string,
  revisions: readonly Revision[],
): BeforeAndAfter {
  const { subjectsOf, body } = KINDS[kind];
  const sideOf = (side: "before" | "after") => {
    const patches = revisions
      .map((each) => ({ path: each.path, text: patchOf(each.path, each.base, each[side] ?? each.base) }))
      .filter(({ text }) => text !== "")
      .sort((a, b) => (a.path < b.path ? -1 : 1));
    const paths = patches.map(({ path }) => path);
    const patch = patches.map(({ text }) => text).join("");
    return paths.length > 0 ? subjectsOf({ title, message: "", paths, patch }) : [];
  };
  const [before, after] = [sideOf("before"), sideOf("after")];
  const bodiesOf = (side: typeof before) => side.map(({ state }) => state[body]).join("");
  if (before.length > 0 && bodiesOf(before) !== bodiesOf(after)) return { before, after };
  return { before: [], after: [], skipped: "the change is too large, or the same on both sides" };
}
