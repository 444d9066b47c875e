import { RubricError, toRubricError } from "@/lib/base/errors";
import { groupBy } from "@/lib/base/group-by";
import { passes } from "@/lib/base/stats/verdict";
import { type CalibratedQuestion, challengeQuestionOf } from "@/lib/rubrics/calibrated-question";
import {
  type BudgetOptions,
  budgetOf,
  type JudgesAndStore,
  scoreCalibrated,
} from "@/lib/scoring/score-calibrated";
import type { ScoreResult } from "@/lib/scoring/score-result";
import { withWholeFile } from "@/lib/subjects/context";
import { fitState } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import type { CheckRecord } from "./check-result";
import type { Task } from "./judge-subjects";
import type { Scope } from "./scope";

type Rejection = Task & { record: CheckRecord };

async function statesOf(
  rejections: readonly Rejection[],
  { context }: CalibratedQuestion,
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

function withChallenge(
  { record, live }: Rejection,
  challenge: CalibratedQuestion,
  result: ScoreResult,
  state?: State,
): CheckRecord {
  const { question, threshold, judge, maxChars } = challenge;
  const mode = live.release.challenge ?? "shadow";
  const cut = state && fitState(state, maxChars).cut ? true : undefined;
  const asked = { mode, statement: question.statement, threshold, cut };
  const unchecked = { ...asked, outcome: "unchecked", downgraded: false, score: null } as const;
  if (result.error)
    return { ...record, challenge: { ...unchecked, model: null, error: result.error.message } };

  const { score, model, latencyMs } = result;
  const cost = result.cost === undefined ? record.cost : (record.cost ?? 0) + result.cost;
  // The threshold says nothing of another model's scores, and doubt must not lift a rejection.
  if (model !== judge.model) {
    const error = `It was calibrated on ${judge.model}, but ${model} answered. Score and publish it again.`;
    return { ...record, cost, challenge: { ...unchecked, model, error } };
  }
  const isRefuted = passes(score, challenge);
  const downgraded = isRefuted && mode === "enforce" && record.verdict === "fail";
  return {
    ...record,
    ...(downgraded && { verdict: "advisory", blocking: false }),
    cost,
    challenge: { ...asked, outcome: isRefuted ? "refuted" : "upheld", downgraded, score, model, latencyMs },
  };
}

/** One rubric's rejections, in order. */
async function challengeEach(
  scorers: JudgesAndStore,
  scope: Scope,
  rejections: readonly Rejection[],
  options: BudgetOptions,
): Promise<CheckRecord[]> {
  const version = rejections[0]?.live.version;
  if (!version?.challenge) return rejections.map(({ record }) => record);
  const question = challengeQuestionOf(version, version.challenge);
  const timeoutSeconds = Math.max(budgetOf(version.judge, options), budgetOf(question.judge, options));
  try {
    const states = await statesOf(rejections, question, scope);
    const pending = states.map((state) => ({ question, state }));
    const results = await scoreCalibrated(scorers, pending, { ...options, timeoutSeconds });
    return rejections.map((each, at) =>
      withChallenge(each, question, results[at] as ScoreResult, states[at]),
    );
  } catch (thrown) {
    const error = { kind: "subject", message: toRubricError(thrown).message } as const;
    return rejections.map((each) => withChallenge(each, question, { error }));
  }
}

/** The tasks' records, each rejection with its challenge's answer. Whatever goes wrong here, the first verdict stands. */
export async function challengeRejections(
  scorers: JudgesAndStore,
  scope: Scope,
  tasks: readonly Task[],
  records: readonly CheckRecord[],
  options: BudgetOptions,
): Promise<CheckRecord[]> {
  const rejections = tasks.flatMap((task, index) => {
    const record = records[index];
    return record?.verdict === "fail" || record?.verdict === "advisory" ? { ...task, record } : [];
  });
  const challenged = new Map<CheckRecord, CheckRecord | undefined>();
  await Promise.all(
    [...groupBy(rejections, ({ record }) => record.rubric).values()].map(async (own) => {
      const answered = await challengeEach(scorers, scope, own, options);
      for (const [at, { record }] of own.entries()) challenged.set(record, answered[at]);
    }),
  );
  return records.map((record) => challenged.get(record) ?? record);
}
