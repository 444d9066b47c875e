import picomatch from "picomatch";

// Without the flag, a newline in a file's name would hide the file from every glob.
const OPTIONS = { dot: true, flags: "s" };

export interface Globs {
  include: readonly string[];
  exclude?: readonly string[];
}

/** A backslash before a name or a star marks a glob written for Windows. In any other it escapes, as in `app/\[id\]/**`. */
const withSlashes = (glob: string) => (/\\[\p{L}\p{N}_*]/u.test(glob) ? glob.replaceAll("\\", "/") : glob);

/** Matches paths relative to the repository. An included glob that starts with `!` excludes. */
export function pathMatcher({ include, exclude = [] }: Globs): (path: string) => boolean {
  const isNegated = (glob: string) => glob.startsWith("!") && !glob.startsWith("!(");
  const wanted = include.filter((glob) => !isNegated(glob)).map(withSlashes);
  const unwanted = [...exclude, ...include.filter(isNegated).map((glob) => glob.slice(1))].map(withSlashes);
  const isWanted = picomatch(wanted.length === 0 && include.length > 0 ? ["**"] : wanted, OPTIONS);
  const isUnwanted = picomatch(unwanted, OPTIONS);
  return (path) => isWanted(path) && !isUnwanted(path);
}
