import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { RubricError } from "@/lib/errors";
import { isInside } from "@/lib/files/layout";

export interface LooseFile {
  /** From the top of the repository, with forward slashes; just the name for a file outside it. */
  path: string;
  content: Buffer;
}

/** A name is looked for from the current folder and from the repository's top, nearest first. */
export function findLooseFile(repo: string, name: string): string | undefined {
  const folders = isInside(repo, realpathSync(".")) ? [".", repo] : [repo, "."];
  return folders
    .map((folder) => resolve(folder, name))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

export function readLooseFile(repo: string, name: string): LooseFile {
  const found = findLooseFile(repo, name);
  if (!found) throw new RubricError("not-found", `${name} is not a file. Check the path.`);
  const real = join(realpathSync(dirname(found)), basename(found));
  const path = isInside(repo, real) ? relative(repo, real).split(sep).join("/") : basename(real);
  return { path, content: readFileSync(found) };
}
