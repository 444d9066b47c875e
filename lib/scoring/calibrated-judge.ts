import { RubricError } from "@/lib/base/errors";
import { JUDGES_FILE, type JudgeSettings, type Judges } from "@/lib/judges/judge-settings";
import { DEFAULT_ENCODER } from "@/lib/judges/local/defaults";
import type { CalibratedQuestion } from "@/lib/rubrics/calibrated-question";

/** The default encoder can always be had, whatever the judge's entry names by now. */
async function asCalibrated(repo: string, settings: JudgeSettings, model: string): Promise<JudgeSettings> {
  const { repository } = DEFAULT_ENCODER;
  if (settings.kind !== "local" || settings.model === repository || !model.startsWith(`${repository}@`))
    return settings;
  const { modelSource, resolvedModelName } = await import("@/lib/judges/local/model-files");
  return resolvedModelName(modelSource(repo, settings.model)) === model
    ? settings
    : { ...settings, model: repository };
}

/** Today's settings for the judge that a version's question, or its challenge, was calibrated with. */
export async function calibratedJudge(
  repo: string,
  { judges }: Judges,
  { rubric, version, judge }: CalibratedQuestion,
): Promise<JudgeSettings> {
  const settings = judges.find(({ name }) => name === judge.name);
  if (settings?.kind === judge.kind) return asCalibrated(repo, settings, judge.model);
  throw new RubricError(
    "input",
    `${rubric} v${version} was calibrated with a ${judge.kind} judge called "${judge.name}", and ${JUDGES_FILE} has none. Add it, or publish again with another judge.`,
  );
}
