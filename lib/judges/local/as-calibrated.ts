import type { JudgeSettings } from "../judge-settings";
import { DEFAULT_ENCODER } from "./defaults";
import { modelSource, weightsNameOf } from "./model-files";
import { parseModelName } from "./model-name";

/** The settings that give a published model: its own method, and the default encoder whatever the entry names by now. */
export function asCalibrated(repo: string, settings: JudgeSettings, model: string): JudgeSettings {
  const { weights, method } = parseModelName(model);
  const { repository } = DEFAULT_ENCODER;
  const isReplaced =
    weights.startsWith(`${repository}@`) && weightsNameOf(modelSource(repo, settings.model)) !== weights;
  return { ...settings, method, model: isReplaced ? repository : settings.model };
}
