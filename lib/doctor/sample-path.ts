import { type Globs, gateMatcher, pathMatcher, withFolderContents } from "@/lib/rubrics/applies";
import { madeUpPaths } from "@/lib/rubrics/sample-paths";
import { extensionOf, type Language, languageOf } from "@/lib/subjects/languages";
import { isSafePath } from "./known-commit";

/** What a case that has no path is tried as, in this order. */
const PASTED_CASE_EXTENSIONS: Record<Language, string[]> = {
  ruby: ["rb"],
  typescript: ["ts"],
  tsx: [],
  python: ["py"],
  go: ["go"],
  java: ["java"],
  rust: ["rs"],
  csharp: ["cs"],
  php: ["php"],
};

/** Made-up paths that the globs match, and that a known commit may hold. */
export function samplePaths(globs: Globs, stem = "rubric_doctor", extension = "txt"): string[] {
  return madeUpPaths(globs, stem, extension).filter(isSafePath);
}

/** The same for a gate's globs, in which a name may be of a file or of a folder. */
export function gateSamples(globs: readonly string[], existing: readonly string[]): string[] {
  const canBeFile = (sample: string) =>
    !existing.some((path) => path.startsWith(`${sample}/`) || sample.startsWith(`${path}/`));
  return samplePaths({ include: withFolderContents(globs) }).filter(canBeFile);
}

function scopeOf(applies: Globs, files: string | undefined): (path: string) => boolean {
  const matchers = [pathMatcher(applies), ...(files ? [gateMatcher(files)] : [])];
  return (path) => isSafePath(path) && matchers.every((matches) => matches(path));
}

/** Made-up paths that a rubric and a gate's `files` both apply to, then one that exists. */
export function pathsInScope(applies: Globs, existing: readonly string[], files?: string): string[] {
  const isInScope = scopeOf(applies, files);
  const samples = [...samplePaths(applies), ...gateSamples(files ? [files] : [], existing)];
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
