import { isDeepStrictEqual } from "node:util";
import { editYaml } from "@/lib/base/files/edit-yaml";
import type { RepoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { readSide } from "@/lib/base/git/conflicts";
import { requireCommit } from "@/lib/base/git/repository";
import { readFileAt } from "@/lib/base/git/trees";
import type { Release } from "@/lib/rubrics/version-schema";
import { parseRelease } from "@/lib/rubrics/versions";

/** What a release says of the rubric as a whole. The rest belongs to its version. */
const SETTINGS = ["mode", "expires", "unchecked", "waivers", "limits"] as const;

/** Our release, with each setting that only their branch changed. Undefined if we have none. */
export async function mergeRelease(
  repo: string,
  file: RepoFile,
  hasConflict: boolean,
): Promise<{ text: string; warnings: string[] } | undefined> {
  const parse = (text: string | undefined) => (text ? parseRelease(text, file.name) : undefined);
  const text = await readFileAt(repo, requireCommit(repo, "HEAD"), file.name);
  const ours = parse(text);
  if (!text || !ours) return undefined;
  // Where git merged it cleanly, whatever differs from ours is their change.
  const base = hasConflict ? parse(await readSide(repo, "base", file.name)) : ours;
  const theirs =
    parse(hasConflict ? await readSide(repo, "theirs", file.name) : readTextIfPresent(file)) ?? ours;

  const merged: Release = { ...ours };
  const warnings: string[] = [];
  for (const key of SETTINGS) {
    if ([base?.[key], ours[key]].some((value) => isDeepStrictEqual(value, theirs[key]))) continue;
    const isTheirsAlone = isDeepStrictEqual(base?.[key], ours[key]);
    if (isTheirsAlone) Object.assign(merged, { [key]: theirs[key] });
    const change =
      theirs[key] === undefined ? `turned ${key} off` : `set ${key} to ${JSON.stringify(theirs[key])}`;
    warnings.push(
      `The other branch ${change}${isTheirsAlone ? ", and that now holds" : ", but yours changed it too and is kept"}.`,
    );
  }
  return { text: editYaml(text, ours, merged), warnings };
}
