import { toRubricError } from "@/lib/base/errors";
import { groupBy } from "@/lib/base/group-by";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { Judge, PrepareOptions } from "@/lib/judges/judge";
import { type Judges, judgeKey } from "@/lib/judges/judge-settings";
import { createJudge } from "@/lib/judges/open-judge";
import type { Calibrated, CalibratedCode, CalibratedQuestion } from "@/lib/rubrics/calibrated-question";
import type { State } from "@/lib/subjects/state";
import { calibratedJudge } from "./calibrated-judge";
import { openCodeScorer, scoreByCode } from "./code-scorer";
import { type Readable, type Wording, wordingOf } from "./request-keys";
import { scoreAll } from "./score-all";
import { itemKeyOf } from "./score-request";
import type { ScoreResult } from "./score-result";
import type { ScoreStore } from "./stores/score-store";

/** A published question, pattern or learned model, to be put to one state. */
export interface PendingScore extends Readable {
  question: Calibrated;
}

export interface BudgetOptions extends PrepareOptions {
  /** For all requests to one judge together. By default, what suits that judge. */
  timeoutSeconds?: number;
  /** When that time began, by `performance.now()`. By default, when the judge is asked. */
  startedAt?: number;
}

/** Where the judges are found, and where their scores are kept. */
export interface JudgesAndStore {
  repo: string;
  /** Read only when a judge is needed. */
  judges(): Promise<Judges>;
  store: ScoreStore;
}

export function budgetOf(
  judge: { kind: string } | undefined,
  { timeoutSeconds }: BudgetOptions = {},
): number {
  return timeoutSeconds ?? (judge ? capabilitiesOf(judge).checkSeconds : 0);
}

type Ready = Readable & { question: CalibratedQuestion; index: number; judge: Judge; wording: Wording };

async function scoreWithCode(calibrated: CalibratedCode, states: readonly State[]): Promise<ScoreResult[]> {
  const scorer = await openCodeScorer(calibrated);
  const results: ScoreResult[] = [];
  for (const state of states) {
    const { score, error } = await scoreByCode(scorer, state);
    if (score === undefined) results.push({ error: { kind: "subject", message: error } });
    else results.push({ score, repeats: [score], model: calibrated.model });
  }
  return results;
}

async function scoreWithJudge(
  judge: Judge,
  store: ScoreStore,
  pending: readonly Ready[],
  { signal, onDownload, startedAt, ...options }: BudgetOptions,
): Promise<[number, ScoreResult][]> {
  const items = pending.map(({ question, state, context, wording, index }) => ({
    id: String(index),
    state,
    context,
    maxChars: question.maxChars,
    wordings: [wording] as const,
  }));
  const scoring = await scoreAll(
    { judge, store, items, wordings: [...new Set(pending.map(({ wording }) => wording))] },
    {
      signal,
      budget: { seconds: budgetOf(judge.settings, options), startedAt },
      onProgress: ({ download }) => download && onDownload?.(download),
    },
  );
  // Equal questions about equal states were asked once, and share the cost.
  const equals = groupBy(
    items,
    (item) => itemKeyOf(item, item.wordings[0], judge)?.key + item.wordings[0].key,
  );
  return [...equals.values()].flatMap((same) =>
    same.map((item): [number, ScoreResult] => {
      const result = scoring.resultOf(item, item.wordings[0]);
      if (result.error || result.cost === undefined) return [Number(item.id), result];
      return [Number(item.id), { ...result, cost: result.cost / same.length }];
    }),
  );
}

/**
 * A result for each, in order, from the pattern, weights or judge that it was calibrated with. Questions about one
 * state share a request, and the judges are asked side by side, so their time budgets overlap.
 */
export async function scoreCalibrated(
  { repo, judges, store }: JudgesAndStore,
  pending: readonly PendingScore[],
  options: BudgetOptions = {},
): Promise<ScoreResult[]> {
  const results: ScoreResult[] = [];
  const ready: Ready[] = [];
  const numbered = pending.map((each, index) => ({ ...each, index }));
  for (const own of groupBy(numbered, ({ question }) => question.name).values()) {
    const { question } = own[0] as PendingScore;
    if (!question.question) {
      const scored = await scoreWithCode(
        question,
        own.map(({ state }) => state),
      );
      for (const [at, { index }] of own.entries()) results[index] = scored[at] as ScoreResult;
      continue;
    }
    const wording = {
      ...wordingOf({ ...question.question, id: question.name }),
      calibratedModel: question.judge.model,
    };
    const known = await judges();
    try {
      const judge = await createJudge(repo, await calibratedJudge(repo, known, question));
      for (const each of own) ready.push({ ...each, question, judge, wording });
    } catch (thrown) {
      const { message } = toRubricError(thrown);
      for (const { index } of own) results[index] = { error: { kind: "no-judge", message } };
    }
  }
  const byJudge = groupBy(ready, ({ judge: { settings } }) => settings.name + judgeKey(settings));
  const scored = await Promise.all(
    [...byJudge.values()].map((own) => scoreWithJudge((own[0] as Ready).judge, store, own, options)),
  );
  for (const [index, result] of scored.flat()) results[index] = result;
  return results;
}
