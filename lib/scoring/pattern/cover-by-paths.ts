import type { Pattern } from "@/lib/rubrics/pattern-schema";
import { pathsOf } from "@/lib/subjects/state";
import { type Addition, type Cover, type Covering, cover, groupsNeeded } from "./cover";

const DEPTHS = [1, 2, 3];

/** The folder that holds a path, no deeper than `depth`. A file at the top stands for itself. */
function placeOf(path: string, depth: number): string {
  const folders = path.split("/").slice(0, -1);
  return folders.length === 0 ? path : `${folders.slice(0, depth).join("/")}/**`;
}

/** Places to which one side's changes keep. Two may be needed at once, as a manifest and its lockfile are. */
export function coverByPaths(covering: Covering): Cover & { pattern: Pattern } {
  const { cases, side } = covering;
  const changes = cases.map((each) => ({
    each,
    files: pathsOf(each.state).map((path) => DEPTHS.map((depth) => placeOf(path, depth))),
  }));
  const needed = Math.min(2, groupsNeeded(cases));

  function additionsTo({ picks, matched }: Cover): Addition[] {
    const listed = new Set(picks.flatMap(({ terms }) => terms));
    const open = changes
      .filter(({ each, files }) => !matched.has(each) && files.length > 0)
      .map(({ each, files }) => ({
        each,
        files: files.filter((places) => !places.some((at) => listed.has(at))),
      }));
    const lists = open
      .filter(({ each }) => each.isTrue === side)
      .flatMap(({ files }) =>
        DEPTHS.map((_, at) => [...new Set(files.map((places) => places[at] as string))].sort()),
      )
      .filter((terms) => terms.length <= 3 && terms.every((term) => /^[\w./ -]+(\/\*\*)?$/.test(term)));
    // Of two that match the same changes, the narrower lets less through.
    return [...new Map(lists.map((terms) => [terms.join("\n"), terms]))]
      .sort(([a], [b]) => b.split("/").length - a.split("/").length || (a < b ? -1 : 1))
      .map(([, terms]) => ({
        terms,
        matched: open.flatMap(({ each, files }) =>
          files.every((places) => places.some((at) => terms.includes(at))) ? each : [],
        ),
      }))
      .filter((addition) => addition.matched.length >= needed);
  }

  const found = cover(covering, additionsTo);
  const onlyPaths = found.picks.flatMap(({ terms }) => terms);
  return { ...found, pattern: { onlyPaths, ...(!side && { not: true }) } };
}
