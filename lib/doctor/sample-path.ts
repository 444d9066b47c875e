import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { extensionOf } from "@/lib/subjects/languages";
import { isSafePath } from "./trial";

/** Each `{a,b}` both ways. */
function alternatives(glob: string): string[] {
  const found = /\{([^{}]*)\}/.exec(glob);
  return found?.[1]?.split(",").flatMap((part) => alternatives(glob.replace(found[0], () => part))) ?? [glob];
}

/** Paths that the globs match, made up from the globs themselves. */
export function samplePaths(globs: Globs, stem = "rubric_doctor", extension = "txt"): string[] {
  const applies = pathMatcher(globs);
  return globs.include
    .flatMap(alternatives)
    .map((glob) =>
      glob
        .replaceAll("**/", "")
        .replace(/\*+$/, `${stem}.${extension}`)
        .replace(/\*+/g, stem)
        .replaceAll("?", "x"),
    )
    .filter((path) => applies(path) && isSafePath(path));
}

/** Where to put a case: its own path if the rubric applies there, else one in the same language. */
export function pathsForCase(own: string | undefined, globs: Globs, existing: readonly string[]): string[] {
  const applies = pathMatcher(globs);
  if (own && applies(own) && isSafePath(own)) return [own];
  const extensions = own ? [extensionOf(own)] : ["rb", "ts", "py", "go"];
  return extensions
    .flatMap((extension) => {
      const fits = (path: string) => extensionOf(path) === extension && applies(path) && isSafePath(path);
      return samplePaths(globs, undefined, extension).find(fits) ?? existing.find(fits) ?? [];
    })
    .concat(own ? [] : samplePaths(globs).slice(0, 1));
}
