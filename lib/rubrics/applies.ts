import picomatch from "picomatch";

export interface Globs {
  include: readonly string[];
  exclude?: readonly string[];
}

/** Matches paths relative to the repository. An included glob that starts with `!` excludes. */
export function pathMatcher({ include, exclude = [] }: Globs): (path: string) => boolean {
  const isNegated = (glob: string) => glob.startsWith("!") && !glob.startsWith("!(");
  const wanted = include.filter((glob) => !isNegated(glob));
  const unwanted = [...exclude, ...include.filter(isNegated).map((glob) => glob.slice(1))];
  const isWanted = picomatch(wanted.length === 0 && include.length > 0 ? ["**"] : wanted, { dot: true });
  const isUnwanted = picomatch(unwanted, { dot: true });
  return (path) => isWanted(path) && !isUnwanted(path);
}
