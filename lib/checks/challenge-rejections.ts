import { RubricError, toRubricError } from "@/lib/base/errors";
import { groupBy } from "@/lib/base/group-by";
import type { Judges } from "@/lib/judges/judge-settings";
import { questionOf } from "@/lib/judges/question";
import type { PublishedChallenge } from "@/lib/rubrics/version-schema";
import { withWholeFile } from "@/lib/subjects/context";
import { fitState } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import { type AskOptions, askJudge, budgetOf, type Inquiry } from "./ask-judges";
import { calibratedJudge } from "./calibrated-judge";
import { refutes } from "./challenge-result";
import type { CheckCache } from "./check-cache";
import type { CheckRecord } from "./check-result";
import type { Task } from "./judge-subjects";
import type { Scope } from "./scope";

interface Setting {
  repo: string;
  judges: Judges;
  scope: Scope;
  cache: CheckCache | undefined;
  options: AskOptions;
}

type Rejection = Task & { record: CheckRecord };
type Answer = Pick<Inquiry, "outcome"> & { isCut?: boolean };

async function statesOf(
  rejections: readonly Rejection[],
  { context }: PublishedChallenge,
  scope: Scope,
): Promise<State[]> {
  if (context === "subject") return rejections.map(({ subject }) => subject.state);
  const paths = new Set(rejections.map(({ subject }) => subject.path));
  const files = new Map((await scope.read((path) => paths.has(path))).map((file) => [file.path, file]));
  return rejections.map(({ subject: { state, path } }) => {
    const file = files.get(path ?? "");
    if (!file) throw new RubricError("unfinished", `${path} could not be read.`);
    return withWholeFile(state, file.content);
  });
}

async function ask(
  { version }: Task["live"],
  challenge: PublishedChallenge,
  rejections: readonly Rejection[],
  { repo, judges, scope, cache, options }: Setting,
): Promise<Answer[]> {
  const settings = await calibratedJudge(repo, judges, { ...version, judge: challenge.judge });
  const inquiries = (await statesOf(rejections, challenge, scope)).map((whole): Inquiry & Answer => {
    const { state, cut } = fitState(whole, challenge.state.maxChars);
    const question = questionOf(challenge.question);
    return { state, question, calibratedModel: challenge.judge.model, isCut: cut !== null };
  });
  const timeoutSeconds = Math.max(budgetOf(version.judge, options), budgetOf(settings, options));
  await askJudge(repo, settings, inquiries, cache, { ...options, timeoutSeconds });
  return inquiries;
}

function withChallenge(
  { record, live }: Rejection,
  { question, threshold, judge }: PublishedChallenge,
  { outcome = { error: "It was not asked." }, isCut }: Answer,
): CheckRecord {
  const mode = live.release.challenge ?? "shadow";
  const asked = { mode, statement: question.statement, threshold, cut: isCut || undefined };
  const unchecked = { ...asked, outcome: "unchecked", downgraded: false, score: null } as const;
  if ("error" in outcome)
    return { ...record, challenge: { ...unchecked, model: null, error: outcome.error } };

  const { score, model, latencyMs } = outcome;
  const cost = outcome.cost === undefined ? record.cost : (record.cost ?? 0) + outcome.cost;
  // The threshold says nothing of another model's scores, and doubt must not lift a rejection.
  if (model !== judge.model) {
    const error = `It was calibrated on ${judge.model}, but ${model} answered. Score and publish it again.`;
    return { ...record, cost, challenge: { ...unchecked, model, error } };
  }
  const isRefuted = refutes(score, threshold);
  const downgraded = isRefuted && mode === "enforce" && record.verdict === "fail";
  return {
    ...record,
    ...(downgraded && { verdict: "advisory", blocking: false }),
    cost,
    challenge: { ...asked, outcome: isRefuted ? "refuted" : "upheld", downgraded, score, model, latencyMs },
  };
}

/** The tasks' records, each rejection with its challenge. Whatever goes wrong here, the first verdict stands. */
export async function challengeRejections(
  tasks: readonly Task[],
  records: readonly CheckRecord[],
  setting: Setting,
): Promise<CheckRecord[]> {
  const rejections = tasks.flatMap((task, index) => {
    const record = records[index];
    return record?.verdict === "fail" || record?.verdict === "advisory" ? { ...task, record } : [];
  });
  const challenged = new Map<CheckRecord, CheckRecord>();
  await Promise.all(
    [...groupBy(rejections, ({ record }) => record.rubric).values()].map(async (own) => {
      const live = own[0]?.live;
      const challenge = live?.version.challenge;
      if (!live || !challenge) return;
      const answers = await ask(live, challenge, own, setting).catch((thrown: unknown) =>
        own.map(() => ({ outcome: { error: toRubricError(thrown).message } })),
      );
      own.forEach((rejection, index) => {
        challenged.set(rejection.record, withChallenge(rejection, challenge, answers[index] ?? {}));
      });
    }),
  );
  return records.map((record) => challenged.get(record) ?? record);
}
