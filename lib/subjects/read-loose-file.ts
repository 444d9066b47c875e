import { readFileSync, realpathSync, statSync } from "node:fs";
import { basename, dirname, join, relative, resolve, sep } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { isInside, repoFile } from "@/lib/base/files/layout";
import { SIZE_LIMITS, tooLarge } from "@/lib/base/files/limits";

export interface LooseFile {
  /** From the top of the repository, with forward slashes; just the name for a file outside it. */
  path: string;
  content: Buffer;
}

/** A name is looked for from the current folder and from the repository's top, nearest first. */
export function findLooseFile(repo: string, name: string): string | undefined {
  const folders = isInside(repo, realpathSync(".")) ? [".", repo] : [repo, "."];
  // A path copied from Windows works anywhere, unless a file really has a backslash in its name.
  return [name, name.replaceAll("\\", "/")]
    .flatMap((spelling) => folders.map((folder) => resolve(folder, spelling)))
    .find((path) => statSync(path, { throwIfNoEntry: false })?.isFile());
}

export function readLooseFile(repo: string, name: string): LooseFile {
  const found = findLooseFile(repo, name);
  if (!found) throw new RubricError("not-found", `${name} is not a file. Check the path.`);
  const real = join(realpathSync(dirname(found)), basename(found));
  // A file elsewhere may be named outright, but not by a link that came with the repository.
  for (const spelling of [found, real].filter((each) => isInside(repo, each))) {
    const parts = relative(repo, spelling).split(sep);
    if (parts[0] !== ".git") repoFile(repo, ...parts);
  }
  if (statSync(found).size > SIZE_LIMITS.namedFile)
    throw tooLarge(name, SIZE_LIMITS.namedFile, "Split it, or leave it out.");
  const path = isInside(repo, real) ? relative(repo, real).split(sep).join("/") : basename(real);
  return { path, content: readFileSync(found) };
}
