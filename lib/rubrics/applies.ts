import picomatch from "picomatch";
import { isOwnFile, namesOwnFiles } from "./own-files";

// Without the flag, a newline in a file's name would hide the file from every glob.
const OPTIONS = { dot: true, flags: "s" };

export interface Globs {
  include: readonly string[];
  exclude?: readonly string[];
}

export type PathMatcher = (path: string) => boolean;

/** A backslash before a name or a star marks a glob written for Windows. In any other it escapes, as in `app/\[id\]/**`. */
const withSlashes = (glob: string) => (/\\[\p{L}\p{N}_*]/u.test(glob) ? glob.replaceAll("\\", "/") : glob);

export function isNegated(glob: string): boolean {
  return glob.startsWith("!") && !glob.startsWith("!(");
}

/** Matches paths relative to the repository. An included glob that starts with `!` excludes. */
export function globMatcher({ include, exclude = [] }: Globs): PathMatcher {
  const wanted = include.filter((glob) => !isNegated(glob)).map(withSlashes);
  const unwanted = [...exclude, ...include.filter(isNegated).map((glob) => glob.slice(1))].map(withSlashes);
  const isWanted = picomatch(wanted.length === 0 && include.length > 0 ? ["**"] : wanted, OPTIONS);
  const isUnwanted = picomatch(unwanted, OPTIONS);
  return (path) => isWanted(path) && !isUnwanted(path);
}

/** The files to read. The workbench's own are among them only for a glob that starts in their folder. */
export function pathMatcher(globs: Globs): PathMatcher {
  const matches = globMatcher(globs);
  const isNamed = globMatcher({ include: globs.include.map(withSlashes).filter(namesOwnFiles) });
  return (path) => matches(path) && (!isOwnFile(path) || isNamed(path));
}

/** A glob that ends in a name or a slash also stands for all that is in that folder. `docs/*` goes no deeper. */
export function withFolderContents(globs: readonly string[]): string[] {
  return globs.map(withSlashes).flatMap((glob) => {
    if (glob.endsWith("/")) return `${glob}**/*`;
    return /[*?][^/]*$/.test(glob) ? glob : [glob, `${glob}/**/*`];
  });
}

/** For the globs in a gate. */
export function gateMatcher(globs: readonly string[] | string = []): PathMatcher {
  return globMatcher({ include: withFolderContents([globs].flat().filter(Boolean)) });
}
