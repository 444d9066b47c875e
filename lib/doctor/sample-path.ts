import { type Globs, pathMatcher } from "@/lib/rubrics/applies";
import { extensionOf, type Language, languageOf } from "@/lib/subjects/languages";
import { isSafePath } from "./known-commit";

/** What a case that has no path is tried as, in this order. */
const PASTED_CASE_EXTENSIONS: Record<Language, string[]> = {
  ruby: ["rb"],
  typescript: ["ts"],
  tsx: [],
  python: ["py"],
  go: ["go"],
};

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

function scopeOf(applies: Globs, files: string | undefined): (path: string) => boolean {
  const matchers = [applies, ...(files ? [{ include: [files] }] : [])].map(pathMatcher);
  return (path) => isSafePath(path) && matchers.every((matches) => matches(path));
}

/** Made-up paths that a rubric and a gate's `files` both apply to, then one that exists. */
export function pathsInScope(applies: Globs, existing: readonly string[], files?: string): string[] {
  const isInScope = scopeOf(applies, files);
  const samples = [...samplePaths(applies), ...samplePaths({ include: files ? [files] : [] })];
  return [...new Set([...samples.filter(isInScope), ...existing.filter(isInScope).slice(0, 1)])];
}

/** The repository's own code in that scope. Files at the top come last: they are mostly settings. */
export function sourceFiles(
  applies: Globs,
  files: string | undefined,
  existing: readonly string[],
): string[] {
  const isSource = (path: string) =>
    !/(^|\/)(\.|vendor\/|node_modules\/)/.test(path) && (!!files || !!languageOf(path));
  const isNested = (path: string) => Number(path.includes("/"));
  return existing
    .filter(isSource)
    .filter(scopeOf(applies, files))
    .sort((a, b) => isNested(b) - isNested(a));
}

/** Where to put a case: its own path if the rubric applies there, else one in the same language. */
export function pathsForCase(own: string | undefined, globs: Globs, existing: readonly string[]): string[] {
  const applies = pathMatcher(globs);
  if (own && applies(own) && isSafePath(own)) return [own];
  const extensions = own ? [extensionOf(own)] : Object.values(PASTED_CASE_EXTENSIONS).flat();
  return extensions
    .flatMap((extension) => {
      const fits = (path: string) => extensionOf(path) === extension && applies(path) && isSafePath(path);
      return samplePaths(globs, undefined, extension).find(fits) ?? existing.find(fits) ?? [];
    })
    .concat(own ? [] : samplePaths(globs).slice(0, 1));
}
