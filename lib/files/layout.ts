import { existsSync, readdirSync, realpathSync } from "node:fs";
import { dirname, isAbsolute, join, relative, sep } from "node:path";
import { RubricError } from "@/lib/errors";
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

export function repoFile(repo: string, ...parts: string[]): RepoFile {
  const file = { name: parts.join("/"), path: join(repo, ...parts) };
  let existing = file.path;
  while (!existsSync(existing)) existing = dirname(existing);
  if (!isInside(realpathSync(repo), realpathSync(existing))) {
    throw new RubricError(
      "input",
      `${file.name}: a link leads outside the repository. Replace it with the file.`,
    );
  }
  return file;
}

function checkedName(name: string, what: string): string {
  if (nameSchema.safeParse(name).success) return name;
  throw new RubricError("input", `${JSON.stringify(name)} cannot name a ${what}. ${NAME_RULE}`);
}

export function rubricFile(repo: string, rubric: string, ...parts: string[]): RepoFile {
  return repoFile(repo, RUBRICS_FOLDER, checkedName(rubric, "rubric"), ...parts);
}

export function setFile(repo: string, set: string, file: `${"cases" | "labels" | "scores"}.jsonl`): RepoFile {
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
