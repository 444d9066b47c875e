import { groupBy } from "@/lib/base/group-by";
import type { ScoreRow } from "@/lib/scoring/score-table";
import type { State } from "@/lib/subjects/state";
import { isRealAndLabelled, type Results, resultsOf, type Scorer } from "./results";

const MOST_SLICES = 12;

export interface Slice extends Results {
  name: string;
}

export type Slices = Record<"folder" | "origin" | "source", Slice[]>;

function largestGroups<T>(items: readonly T[], nameOf: (item: T) => string): [string, T[]][] {
  return [...groupBy(items, nameOf)].sort(
    ([a, inA], [b, inB]) => inB.length - inA.length || (a < b ? -1 : 1),
  );
}

/** A file's own folder. A change counts once, under the folder two deep that holds most of its files. */
export function folderOf({ path, files }: State): string {
  const foldersOf = (file: string) => file.split("/").slice(0, -1);
  if (path) return foldersOf(path).join("/") || "(top level)";
  const changed = files?.split("\n").filter(Boolean) ?? [];
  return (
    largestGroups(changed, (file) => foldersOf(file).slice(0, 2).join("/") || "(top level)")[0]?.[0] ??
    "(no path)"
  );
}

/** The largest first; the smallest of many are pooled. */
export function slicesOf(
  rows: readonly ScoreRow[],
  wording: Scorer,
  folders: ReadonlyMap<string, string>,
): Slices {
  const scored = rows.filter((row) => isRealAndLabelled(row) && Object.hasOwn(row.scores, wording.id));
  function sliceBy(nameOf: (row: ScoreRow) => string): Slice[] {
    const groups = largestGroups(scored, nameOf);
    if (groups.length > MOST_SLICES) {
      const rest = groups.splice(MOST_SLICES - 1);
      groups.push([`(${rest.length} others)`, rest.flatMap(([, members]) => members)]);
    }
    return groups.map(([name, members]) => ({ name, ...resultsOf(members, wording) }));
  }
  return {
    folder: sliceBy(({ id }) => folders.get(id) ?? "(no path)"),
    origin: sliceBy(({ kind }) => kind),
    source: sliceBy(({ source }) => source ?? ""),
  };
}
