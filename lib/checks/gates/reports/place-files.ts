import { posix } from "node:path";
import type { Measure, Report } from "./measures";

const slashed = (path: string) => posix.normalize(path.replaceAll("\\", "/"));
const isAbsolute = (path: string) => /^(\/|[A-Za-z]:\/)/.test(path);

/** From the whole path down to its last name. */
function endings(path: string): string[] {
  return path.split("/").map((_, at, names) => names.slice(at).join("/"));
}

/**
 * A report's files by their paths in the repository. It may have been made in another folder or on another machine:
 * then the start that most of its paths must lose is dropped from all, so a vendored namesake is never taken for ours.
 */
export function placeFiles(
  { files, roots }: Report,
  reportPath: string,
  known: ReadonlySet<string>,
): Map<string, Measure> {
  const folders = reportPath.split("/").map((_, at, names) => names.slice(0, at).join("/"));
  const spelled = [...files].map(([name, measure]) => {
    const path = slashed(name);
    const starts = isAbsolute(path) ? [""] : [...roots.map(slashed), ...folders.toReversed()];
    return { measure, spellings: starts.map((start) => posix.join(start, path)) };
  });

  const votes = new Map<string, number>();
  for (const path of spelled.flatMap(({ spellings }) => spellings).filter(isAbsolute)) {
    const ending = endings(path).find((each) => known.has(each));
    const start = ending && path.slice(0, -ending.length);
    if (start) votes.set(start, (votes.get(start) ?? 0) + 1);
  }
  const top = [...votes].sort((a, b) => b[1] - a[1] || a[0].length - b[0].length)[0]?.[0] ?? "";

  return new Map(
    spelled.flatMap(({ measure, spellings }) => {
      const path = spellings
        .map((each) => (each.startsWith(top) ? each.slice(top.length) : each))
        .find((each) => known.has(each));
      return path ? [[path, measure] as const] : [];
    }),
  );
}
