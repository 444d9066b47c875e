import { toRubricError } from "@/lib/base/errors";
import { groupBy } from "@/lib/base/group-by";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { PrepareOptions } from "@/lib/judges/judge";
import { JUDGES_FILE, type JudgeSettings, type Judges, readJudges } from "@/lib/judges/judge-settings";
import { createJudge } from "@/lib/judges/open-judge";
import { apiKeyOf } from "@/lib/judges/remote";
import { type CalibratedQuestion, questionsOf } from "@/lib/rubrics/calibrated-question";
import type { ScoredVersion } from "@/lib/rubrics/version-schema";
import { calibratedJudge } from "@/lib/scoring/calibrated-judge";
import { wordingOf } from "@/lib/scoring/request-keys";
import { scoreAll } from "@/lib/scoring/score-all";
import { asRubricError } from "@/lib/scoring/score-result";
import { NO_STORE } from "@/lib/scoring/stores/score-store";
import type { Finding } from "./finding";

/** A live question, a version's own or its challenge, with the judge that `check` would ask. */
interface Use extends CalibratedQuestion {
  settings: JudgeSettings;
}

function misconfigured(error: unknown): Finding {
  const { message: detail } = toRubricError(error);
  return { check: "config", status: "fail", code: "input", detail, fix: `Correct ${JUDGES_FILE}.` };
}

function checkKey(settings: JudgeSettings): Finding[] {
  const { name: about, apiKeyEnv } = settings;
  if (!apiKeyEnv) return [];
  try {
    apiKeyOf(settings);
    const detail = `${apiKeyEnv} is set here. A GUI client needs it in its own environment.`;
    return [{ check: "key", about, status: "pass", detail }];
  } catch (error) {
    const fix = `Export ${apiKeyEnv} wherever git is started.`;
    return [
      { check: "key", about, status: "fail", code: "input", detail: toRubricError(error).message, fix },
    ];
  }
}

async function answeringModel(repo: string, use: Use, options: PrepareOptions): Promise<string> {
  const judge = await createJudge(repo, use.settings);
  const [item, wording] = [{ id: "", state: { code: "true" } }, wordingOf({ ...use.question, id: "" })];
  const { isEmbedded, checkSeconds } = capabilitiesOf(use.settings);
  const scoring = await scoreAll(
    { judge, store: NO_STORE, items: [item], wordings: [wording] },
    {
      signal: options.signal,
      // An embedded judge may have a model to download first.
      budget: isEmbedded ? undefined : { seconds: checkSeconds },
      onProgress: ({ download }) => download && options.onDownload?.(download),
    },
  );
  const result = scoring.resultOf(item, wording);
  if (!result.error) return result.model;
  // A judge that refuses this one question has still answered.
  if (result.error.model) return result.error.model;
  throw asRubricError(result.error);
}

async function checkJudge(repo: string, uses: Use[], options: PrepareOptions): Promise<Finding[]> {
  const [first] = uses;
  if (!first) return [];
  const key = checkKey(first.settings);
  if (key.some(({ status }) => status === "fail")) return key;
  const base = { check: "judge", about: first.settings.name } as const;
  try {
    const model = await answeringModel(repo, first, options);
    const swaps = uses
      .filter(({ judge }) => judge.model !== model)
      .map(
        ({ name, rubric, judge }): Finding => ({
          ...base,
          status: "warn",
          detail: `It answers as ${model}, but ${name} was calibrated on ${judge.model}.`,
          fix: `Name that model in ${JUDGES_FILE}, or run and publish ${rubric} again.`,
        }),
      );
    const same: Finding = { ...base, status: "pass", detail: `It answers as ${model}, as calibrated.` };
    return [...key, ...(swaps.length > 0 ? swaps : [same])];
  } catch (error) {
    const fix = `Start the judge, or correct its entry in ${JUDGES_FILE}.`;
    return [
      ...key,
      { ...base, status: "fail", code: "unfinished", detail: toRubricError(error).message, fix },
    ];
  }
}

/** Whether each judge that a live version names is configured, has its key, and answers as the calibrated model. */
export async function checkJudges(
  repo: string,
  versions: ScoredVersion[],
  options: PrepareOptions,
): Promise<Finding[]> {
  let judges: Judges;
  try {
    judges = readJudges(repo);
  } catch (error) {
    return [misconfigured(error)];
  }
  const findings: Finding[] = [];
  const uses: Use[] = [];
  for (const question of versions.flatMap(questionsOf)) {
    try {
      uses.push({ ...question, settings: await calibratedJudge(repo, judges, question) });
    } catch (error) {
      findings.push(misconfigured(error));
    }
  }
  for (const same of groupBy(uses, ({ settings }) => `${settings.name} ${settings.model}`).values())
    findings.push(...(await checkJudge(repo, same, options)));
  return findings;
}
