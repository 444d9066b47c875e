import { parseDocument } from "yaml";
import * as z from "zod";
import { RubricError } from "@/lib/base/errors";
import { RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { nameSchema } from "@/lib/base/files/schema-parts";
import { validate } from "@/lib/base/files/validate";
import { writeAtomically } from "@/lib/base/files/write";
import { withWriteLock } from "@/lib/base/files/write-lock";
import { holdsSecret } from "@/lib/base/secrets/mask-secrets";
import { entrySchema, JUDGES_FILE, type JudgeSettings, parseJudges, pickJudge } from "./judge-settings";
import { PRESET_NAMES, type Preset, presetOf } from "./presets";

export const newJudgeSchema = z.object({
  name: nameSchema,
  /** Fills in whatever is not given. */
  preset: z.enum(PRESET_NAMES).optional(),
  kind: z.string().optional(),
  url: z.string().optional(),
  model: z.string().optional(),
  /** Empty for none, whatever the preset says. */
  apiKeyEnv: z.string().optional(),
  isDefault: z.boolean().optional(),
});
export type NewJudge = z.infer<typeof newJudgeSchema>;

function entryOf({ preset: named, kind, url, model, apiKeyEnv }: NewJudge): object {
  const preset: Partial<Preset> = named ? presetOf(named) : {};
  if (!kind && !named)
    throw new RubricError(
      "input",
      `Say which judge, with --kind and --url, or with --preset: ${PRESET_NAMES.join(", ")}.`,
    );
  if (holdsSecret(apiKeyEnv) || holdsSecret(url))
    throw new RubricError(
      "input",
      "That looks like a key. Keep it in the environment, and give the variable's name.",
    );
  const entry = {
    kind: kind ?? preset.kind,
    url: url ?? preset.url,
    model: model ?? preset.model,
    apiKeyEnv: (apiKeyEnv ?? preset.apiKeyEnv) || undefined,
    maxStateChars: preset.maxStateChars,
  };
  return validate(entrySchema, entry, "Not added");
}

/** Adds a judge to judges.yaml, and leaves the rest of the file, and which judge is the default, as they were. */
export function addJudge(repo: string, judge: NewJudge): JudgeSettings & { isDefault: boolean } {
  const { name, isDefault = false } = judge;
  const entry = entryOf(judge);
  const file = repoFile(repo, RUBRICS_FOLDER, "judges.yaml");
  return withWriteLock(repo, () => {
    const text = readTextIfPresent(file);
    const { defaultName } = parseJudges(text);
    const document = parseDocument(text ?? "");
    if (document.hasIn(["judges", name]))
      throw new RubricError(
        "conflict",
        `${JUDGES_FILE} already has a judge "${name}". Give this one another name.`,
      );
    // With no default named, the first entry would take its place.
    document.set("default", isDefault ? name : defaultName);
    document.setIn(["judges", name], document.createNode(entry));
    const edited = document.toString({ lineWidth: 0 });
    const saved = parseJudges(edited);
    writeAtomically(file.path, text?.includes("\r\n") ? edited.replace(/\r?\n/g, "\r\n") : edited);
    return { ...pickJudge(saved, name), isDefault: saved.defaultName === name };
  });
}
