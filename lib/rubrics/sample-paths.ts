import { type Globs, globMatcher, withFolderContents } from "./applies";

/** Each `{a,b}` both ways. */
function alternatives(glob: string): string[] {
  const found = /\{([^{}]*)\}/.exec(glob);
  return found?.[1]?.split(",").flatMap((part) => alternatives(glob.replace(found[0], () => part))) ?? [glob];
}

/** Paths that the globs match, made up from the globs themselves. */
export function madeUpPaths(globs: Globs, stem = "example", extension = "txt"): string[] {
  return globs.include
    .flatMap(alternatives)
    .map((glob) =>
      glob
        .replace(/^\.\//, "")
        .replaceAll("**/", "")
        .replace(/\*+$/, `${stem}.${extension}`)
        .replace(/\*+/g, stem)
        .replaceAll("?", "x"),
    )
    .filter(globMatcher(globs));
}

/** One for each of a gate's globs. */
export function sampleGatePaths(globs: readonly string[]): string[] {
  return globs.flatMap((glob) => madeUpPaths({ include: withFolderContents([glob]) }).slice(0, 1));
}
