import { globMatcher, type PathMatcher } from "@/lib/rubrics/applies";

export function packageMatcher(packages: readonly string[] = []): PathMatcher {
  return globMatcher({ include: packages.map((glob) => glob.replace(/(?<=.)\/$/, "")) });
}

/** The innermost package folder that holds a file, or "" for none. */
export function packageOf(path: string, isPackage: PathMatcher): string {
  return (
    path
      .split("/")
      .map((_, at, names) => names.slice(0, at).join("/"))
      .findLast((folder) => folder !== "" && isPackage(folder)) ?? ""
  );
}
