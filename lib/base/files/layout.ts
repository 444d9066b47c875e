import { existsSync, lstatSync, readdirSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { NAME_RULE, nameSchema } from "./schema-parts";

/** A file of the user's repository. `name` is how messages refer to it. */
export interface RepoFile {
  name: string;
  path: string;
}

export const RUBRICS_FOLDER = "rubrics";
export const SETS_FOLDER = "labeled-sets";
export const LOCAL_FOLDER = ".rubric";

export function isInside(folder: string, path: string): boolean {
  const rest = relative(folder, path);
  return rest !== ".." && !rest.startsWith(`..${sep}`) && !isAbsolute(rest);
}

/** Unlike `existsSync`, true of a link that leads nowhere. */
function hasEntry(path: string): boolean {
  try {
    return lstatSync(path, { throwIfNoEntry: false }) !== undefined;
  } catch {
    return false;
  }
}

/** Where a path leads that it must not, in words. Git's own folder holds programs and credentials. */
export function strayingOf(repo: string, path: string): string | undefined {
  let existing = path;
  while (!hasEntry(existing)) existing = dirname(existing);
  // Writing through such a link would create its target, wherever that is.
  if (!existsSync(existing)) return "nowhere";
  const [top, real] = [realpathSync(repo), realpathSync(existing)];
  if (!isInside(top, real)) return "outside the repository";
  const isInGit = (rest: string) => rest.toLowerCase().split(sep).includes(".git");
  return isInGit(relative(top, real)) && !isInGit(relative(repo, path)) ? "into git's own folder" : undefined;
}

export function repoFile(repo: string, ...parts: string[]): RepoFile {
  const file = { name: parts.join("/"), path: join(repo, ...parts) };
  const straying = strayingOf(repo, file.path);
  if (!straying) return file;
  throw new RubricError("input", `${file.name}: a link leads ${straying}. Replace it with the file.`);
}

function checkedName(name: string, what: string): string {
  if (nameSchema.safeParse(name).success) return name;
  throw new RubricError("input", `${JSON.stringify(name)} cannot name a ${what}. ${NAME_RULE}`);
}

export function rubricFile(repo: string, rubric: string, ...parts: string[]): RepoFile {
  return repoFile(repo, RUBRICS_FOLDER, checkedName(rubric, "rubric"), ...parts);
}

export function setFile(
  repo: string,
  set: string,
  file: `${"cases" | "labels" | "imports" | "scores" | "context"}.jsonl`,
): RepoFile {
  return repoFile(repo, SETS_FOLDER, checkedName(set, "labeled set"), file);
}

/** The sub-folders of `folder` that hold a file called `marker`. */
export function foldersWith(repo: string, folder: string, marker: string): string[] {
  const { path } = repoFile(repo, folder);
  if (!existsSync(path)) return [];
  return readdirSync(path)
    .filter((name) => nameSchema.safeParse(name).success && existsSync(join(path, name, marker)))
    .sort();
}
