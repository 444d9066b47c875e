import { packagePath } from "@/lib/base/package-files";
import { globMatcher, isNegated, type PathMatcher } from "@/lib/rubrics/applies";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import { namesOwnFiles } from "@/lib/rubrics/own-files";

export interface IdleGlob {
  glob: string;
  /** What was meant, where that is plain. */
  meant?: string;
}

/** As a `.gitignore` would read it, the nearest first. */
function respellings(glob: string): string[] {
  const bare = glob.replace(/^\/+|\/+$/g, "");
  const places = /\/./.test(glob) ? [bare] : [bare, `**/${bare}`];
  return bare === "" ? ["**"] : places.flatMap((place) => [place, `${place}/**`]);
}

/** Each glob that matches no file. One that starts with `!` is tried without it. */
export function idleGlobs(
  globs: readonly string[],
  files: readonly string[],
  matcherOf: (glob: string) => PathMatcher = (glob) => globMatcher({ include: [glob] }),
): IdleGlob[] {
  const matchesSome = (glob: string) => glob !== "" && files.some(matcherOf(glob));
  return globs.flatMap((glob) => {
    const [sign, body] = isNegated(glob) ? ["!", glob.slice(1)] : ["", glob];
    if (matchesSome(body)) return [];
    const others = respellings(body);
    // No path starts with a slash, so such a glob is wrong whatever files there are.
    const meant = others.find(matchesSome) ?? (body.startsWith("/") ? others[0] : undefined);
    return { glob, meant: meant && sign + meant };
  });
}

export function fixOf({ meant }: IdleGlob, otherwise: string): string {
  return meant ? `Write "${meant}".` : otherwise;
}

/** The templates leave out files that a repository may not have yet, such as images. That is no mistake of the user's. */
export function isPrecaution({ glob, meant }: IdleGlob): boolean {
  if (meant) return false;
  const isInTemplate = (name: string) =>
    readDraft(packagePath(), name).rubric.gates.some(
      (gate) => gate.kind === "budget" && gate.ignore?.includes(glob),
    );
  return namesOwnFiles(glob) || listRubrics(packagePath()).some(isInTemplate);
}
