import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { type CodeSelection, extractSubjects } from "@/lib/subjects/extract-subjects";
import { isGenerated } from "@/lib/subjects/generated";
import { contentOf } from "@/lib/subjects/identity";
import { KINDS } from "@/lib/subjects/kinds";
import type { State } from "@/lib/subjects/state";
import type { CheckedFile, Scope } from "../scope";
import { gapIn, joined, NOTHING, type PlacedSubject, type Touched, unjudged } from "./touched";

const textOf = ({ state }: { state: State }): string => JSON.stringify(contentOf(state));

/** Takes one copy of a text from those given, and says whether there was one. So a new copy of old code is new. */
function takerFrom(texts: readonly string[]): (text: string) => boolean {
  const copies = new Map<string, number>();
  for (const text of texts) copies.set(text, (copies.get(text) ?? 0) + 1);
  return (text) => {
    const left = copies.get(text) ?? 0;
    copies.set(text, left - 1);
    return left > 0;
  };
}

/** What is new to one file, and the texts of the subjects that left it. */
async function touchedIn(
  selection: CodeSelection,
  file: CheckedFile,
  { include }: Globs,
): Promise<Touched & { left?: string[] }> {
  const { path, content, before } = file;
  const { reads } = KINDS[selection.subject].finder;
  if (before.some((earlier) => earlier.equals(content))) return NOTHING;
  if (isGenerated(file, include)) return gapIn(path, reads, { skipped: "generated" });
  const found = await extractSubjects(selection, path, content);
  if (found.gap) return gapIn(path, reads, found);
  const { subjects, unread = [] } = found;

  const earlier = await Promise.all(before.map((each) => extractSubjects(selection, path, each)));
  const wasHeld = takerFrom(earlier.flatMap((old) => old.subjects.map(textOf)));
  const wasUnread = takerFrom(earlier.flatMap((old) => (old.unread ?? []).map(({ text }) => text)));
  const isKept = takerFrom(subjects.map(textOf));
  const stumble = unread.find(({ text }) => !wasUnread(text));
  return {
    subjects: [
      ...subjects.filter((each) => !wasHeld(textOf(each))).map((each) => ({ ...each, path })),
      ...(stumble ? [unjudged(path, stumble)] : []),
    ],
    skipped: [],
    left: earlier[0]?.subjects.map(textOf).filter((text) => !isKept(text)),
  };
}

/** Only a file that holds the first line of a new subject is parsed, so deleting a folder stays quick. */
async function deletedTexts(
  selection: CodeSelection,
  scope: Scope,
  globs: Globs,
  fresh: PlacedSubject[],
): Promise<string[]> {
  const { ownText } = KINDS[selection.subject];
  const openings = [...new Set(fresh.flatMap(({ state }) => state[ownText]?.split("\n", 1) ?? []))];
  const texts: string[] = [];
  for (const { path, content } of openings.length > 0 ? await scope.readDeleted(pathMatcher(globs)) : []) {
    if (isGenerated({ path, content }, globs.include) || !openings.some((line) => content.includes(line)))
      continue;
    texts.push(...(await extractSubjects(selection, path, content)).subjects.map(textOf));
  }
  return texts;
}

/** The subjects whose text is new: neither their file held it before, nor did it leave another that the globs match. */
export async function touchedCode(scope: Scope, selection: CodeSelection, globs: Globs): Promise<Touched> {
  const files = await scope.read(pathMatcher(globs));
  async function extractAll(): Promise<Touched> {
    const parts: Awaited<ReturnType<typeof touchedIn>>[] = [];
    for (const file of files) parts.push(await touchedIn(selection, file, globs));
    const { subjects, skipped } = joined(parts);
    const hasMoved = takerFrom([
      ...parts.flatMap(({ left = [] }) => left),
      ...(await deletedTexts(selection, scope, globs, subjects)),
    ]);
    return { subjects: subjects.filter((each) => each.error || !hasMoved(textOf(each))), skipped };
  }
  // A commit scope belongs to a preview or an import, which may run in the app and reads many.
  const isOneOff =
    scope.kind !== "commit" && KINDS[selection.subject].finder.reads === "syntax" && files.length > 0;
  return isOneOff ? (await import("../unoptimised-wasm")).withUnoptimisedWasm(extractAll) : extractAll();
}
