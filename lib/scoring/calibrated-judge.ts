import { RubricError } from "@/lib/base/errors";
import { JUDGES_FILE, type JudgeSettings, type Judges } from "@/lib/judges/judge-settings";
import { settingsForModel } from "@/lib/judges/open-judge";
import type { CalibratedQuestion } from "@/lib/rubrics/calibrated-question";

/** Today's settings for the judge that a version's question, or its challenge, was calibrated with. */
export async function calibratedJudge(
  repo: string,
  { judges }: Judges,
  { rubric, version, judge }: CalibratedQuestion,
): Promise<JudgeSettings> {
  const settings = judges.find(({ name }) => name === judge.name);
  if (settings?.kind === judge.kind) return settingsForModel(repo, settings, judge.model);
  throw new RubricError(
    "input",
    `${rubric} v${version} was calibrated with a ${judge.kind} judge called "${judge.name}", and ${JUDGES_FILE} has none. Add it, or publish again with another judge.`,
  );
}
