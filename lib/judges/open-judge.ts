import type { Judge } from "./judge";
import { type JudgeSettings, pickJudge, readJudges } from "./judge-settings";

/** Loads only the kind that is asked for, which keeps a hook's start short. */
export async function createJudge(repo: string, settings: JudgeSettings): Promise<Judge> {
  switch (settings.kind) {
    case "system-one":
      return (await import("./system-one")).systemOneJudge(settings);
    case "logprobs":
      return (await import("./logprobs")).logprobsJudge(settings);
    case "local":
      return (await import("./local/local-judge")).localJudge(repo, settings);
  }
}

/** The settings under which a judge answers as the model that a version names, as far as the workbench can see to that. */
export async function settingsForModel(
  repo: string,
  settings: JudgeSettings,
  model: string,
): Promise<JudgeSettings> {
  if (settings.kind !== "local") return settings;
  return (await import("./local/as-calibrated")).asCalibrated(repo, settings, model);
}

/** The named judge, or the repository's default. */
export function openJudge(repo: string, name?: string): Promise<Judge> {
  return createJudge(repo, pickJudge(readJudges(repo), name));
}
