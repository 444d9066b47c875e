import { toRubricError } from "@/lib/base/errors";
import { groupBy } from "@/lib/base/group-by";
import { calibratedJudge } from "@/lib/checks/calibrated-judge";
import type { PrepareOptions } from "@/lib/judges/judge";
import { JUDGES_FILE, type JudgeSettings, type Judges, readJudges } from "@/lib/judges/judge-settings";
import { createJudge } from "@/lib/judges/open-judge";
import { type Question, questionOf } from "@/lib/judges/question";
import { apiKeyOf } from "@/lib/judges/remote";
import type { JudgedVersion } from "@/lib/rubrics/version-schema";
import type { Finding } from "./finding";

const ANSWER_WITHIN_MS = 10_000;

/** A live question, a version's own or its challenge, with the judge that `check` would ask. */
interface Use {
  name: string;
  question: Question;
  calibratedModel: string;
  rubric: string;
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
  await judge.prepare(options);
  const known = use.settings.kind === "local" ? judge.knownModel() : undefined;
  const request = { state: { code: "true" }, questions: [questionOf(use.question)] };
  return known ?? (await judge.ask(request, AbortSignal.timeout(ANSWER_WITHIN_MS))).model;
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
      .filter(({ calibratedModel }) => calibratedModel !== model)
      .map(
        ({ name, rubric, calibratedModel }): Finding => ({
          ...base,
          status: "warn",
          detail: `It answers as ${model}, but ${name} was calibrated on ${calibratedModel}.`,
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
  let judges: Judges;
  try {
    judges = readJudges(repo);
  } catch (error) {
    return [misconfigured(error)];
  }
  const findings: Finding[] = [];
  const uses: Use[] = [];
  for (const version of versions) {
    const { rubric, challenge } = version;
    for (const asker of challenge ? [version, challenge] : [version]) {
      const { question, judge } = asker;
      const name = `${asker === challenge ? "the challenge of " : ""}${rubric} v${version.version}`;
      try {
        const settings = await calibratedJudge(repo, judges, { ...version, judge });
        uses.push({ name, question, calibratedModel: judge.model, rubric, settings });
      } catch (error) {
        findings.push(misconfigured(error));
      }
    }
  }
  for (const same of groupBy(uses, ({ settings }) => `${settings.name} ${settings.model}`).values())
    findings.push(...(await checkJudge(repo, same, options)));
  return findings;
}
