import { RubricError } from "@/lib/base/errors";
import { sha256 } from "@/lib/base/files/hash";
import { foldersWith, RUBRICS_FOLDER, rubricFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { parseYaml } from "@/lib/base/files/yaml";
import { didYouMean } from "@/lib/base/text/did-you-mean";
import { faultOfRegex } from "@/lib/subjects/regex";
import { regexLinesOf } from "./pattern-schema";
import { type Rubric, rubricSchema } from "./rubric-schema";
import type { Variant } from "./variant-schema";
import { NEWEST_VERSION_FORMAT } from "./version-schema";

/** Apart from `rubricSchema`, which a hook and the browser load, and which so must not reach RE2. */
export const draftSchema = rubricSchema.superRefine(({ applies: { when }, variants }, context) => {
  function check(source: string | undefined, path: PropertyKey[]): void {
    const message = source && faultOfRegex(source);
    if (message) context.addIssue({ code: "custom", path, message });
  }
  check(when, ["applies", "when"]);
  variants.forEach(({ pattern = {} }, index) => {
    for (const [line, source] of regexLinesOf(pattern).entries())
      check(source, ["variants", index, "pattern", "regex", ...(Array.isArray(pattern.regex) ? [line] : [])]);
  });
});

export interface Draft {
  name: string;
  rubric: Rubric;
  /** The labeled sets in use, with the default filled in. */
  sets: string[];
  /** Identifies the file's text, so that a save can tell whether it changed meanwhile. */
  revision: string;
}

export function listRubrics(repo: string): string[] {
  return foldersWith(repo, RUBRICS_FOLDER, "rubric.yaml");
}

export function readDraftText(repo: string, name: string): string {
  const file = rubricFile(repo, name, "rubric.yaml");
  const text = readTextIfPresent(file);
  if (text !== undefined) return text;
  const known = listRubrics(repo);
  const fix =
    known.length > 0 ? didYouMean(name, known) : 'Start one with "rubric new NAME" or "rubric init".';
  throw new RubricError("not-found", `There is no rubric "${name}" (${file.name}). ${fix}`);
}

export function parseDraft(name: string, text: string): Draft {
  const rubric = parseYaml(text, `${RUBRICS_FOLDER}/${name}/rubric.yaml`, draftSchema, NEWEST_VERSION_FORMAT);
  return { name, rubric, sets: [...new Set(rubric.sets ?? [name])], revision: sha256(text).slice(0, 16) };
}

export function readDraft(repo: string, name: string): Draft {
  return parseDraft(name, readDraftText(repo, name));
}

export function findVariant({ name, rubric }: Draft, id: string): Variant {
  const variant = rubric.variants.find((each) => each.id === id);
  if (variant) return variant;
  const ids = rubric.variants.map((each) => each.id);
  throw new RubricError("not-found", `Rubric "${name}" has no variant "${id}". ${didYouMean(id, ids)}`);
}

/** The variants that were asked for, or all of them. */
export function selectVariants(draft: Draft, ids: readonly string[] | undefined): Variant[] {
  return ids?.length ? [...new Set(ids)].map((id) => findVariant(draft, id)) : draft.rubric.variants;
}
