import { toRubricError } from "@/lib/errors";
import type { PrepareOptions } from "@/lib/judges/judge";
import { JUDGES_FILE, type JudgeSettings, readJudges } from "@/lib/judges/judge-settings";
import { createJudge } from "@/lib/judges/open-judge";
import { apiKeyOf } from "@/lib/judges/remote";
import { questionOf } from "@/lib/rubrics/question";
import type { JudgedVersion } from "@/lib/rubrics/version-schema";
import type { Finding } from "./finding";

const ANSWER_WITHIN_MS = 10_000;

function checkKey(settings: JudgeSettings): Finding[] {
  const { name: about, apiKeyEnv } = settings;
  if (!apiKeyEnv) return [];
  try {
    apiKeyOf(settings);
    return [
      {
        check: "key",
        about,
        status: "pass",
        detail: `${apiKeyEnv} is set here. A GUI client needs it in its own environment.`,
      },
    ];
  } catch (error) {
    return [
      {
        check: "key",
        about,
        status: "fail",
        code: "input",
        detail: toRubricError(error).message,
        fix: `Export ${apiKeyEnv} wherever git is started.`,
      },
    ];
  }
}

async function answeringModel(
  repo: string,
  settings: JudgeSettings,
  version: JudgedVersion,
  options: PrepareOptions,
): Promise<string> {
  const judge = await createJudge(repo, settings);
  await judge.prepare(options);
  const known = settings.kind === "local" ? judge.knownModel() : undefined;
  const request = { state: { code: "true" }, questions: [questionOf(version.question)] };
  return known ?? (await judge.ask(request, AbortSignal.timeout(ANSWER_WITHIN_MS))).model;
}

async function checkJudge(
  repo: string,
  settings: JudgeSettings,
  versions: JudgedVersion[],
  options: PrepareOptions,
): Promise<Finding[]> {
  const [first] = versions;
  if (!first) return [];
  const key = checkKey(settings);
  if (key.some(({ status }) => status === "fail")) return key;
  const base = { check: "judge", about: settings.name } as const;
  try {
    const model = await answeringModel(repo, settings, first, options);
    const swaps = versions
      .filter(({ judge }) => judge.model !== model)
      .map(
        ({ rubric, version, judge }): Finding => ({
          ...base,
          status: "warn",
          detail: `It answers as ${model}, but ${rubric} v${version} was calibrated on ${judge.model}.`,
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
  versions: JudgedVersion[],
  options: PrepareOptions,
): Promise<Finding[]> {
  const misconfigured = (detail: string, fix: string): Finding => ({
    check: "config",
    status: "fail",
    code: "input",
    detail,
    fix,
  });
  let judges: JudgeSettings[];
  try {
    judges = readJudges(repo).judges;
  } catch (error) {
    return [misconfigured(toRubricError(error).message, `Correct ${JUDGES_FILE}.`)];
  }
  const serves = ({ name, kind }: JudgeSettings, { judge }: JudgedVersion) =>
    name === judge.name && kind === judge.kind;
  const findings = versions
    .filter((version) => !judges.some((settings) => serves(settings, version)))
    .map(({ rubric, judge }) =>
      misconfigured(
        `${rubric} needs a ${judge.kind} judge called "${judge.name}".`,
        `Add it to ${JUDGES_FILE}, or publish again with another judge.`,
      ),
    );
  for (const settings of judges)
    findings.push(
      ...(await checkJudge(
        repo,
        settings,
        versions.filter((version) => serves(settings, version)),
        options,
      )),
    );
  return findings;
}
