import { mistakeOf, passes } from "@/lib/base/stats/verdict";
import type { PrepareOptions } from "@/lib/judges/judge";
import { readJudges } from "@/lib/judges/judge-settings";
import type { Calibrated } from "@/lib/rubrics/calibrated-question";
import { scoreCalibrated } from "@/lib/scoring/score-calibrated";
import type { ScoreResult } from "@/lib/scoring/score-result";
import { NO_STORE } from "@/lib/scoring/stores/score-store";
import type { CaseToVerify } from "./evidence-cases";

const CASES_A_STEP = 32;
/** Nobody waits at a commit here, so the hook's short budget does not apply. */
const SECONDS_A_STEP = 900;
const REPEATS = 5;
/** Asked again along with a suspect case, so that the noise rests on more than its few scores. */
const NEIGHBOURS = 8;

export interface VerifyProgress {
  done: number;
  total: number;
}

export interface RescoreOptions extends PrepareOptions {
  onProgress?: (progress: VerifyProgress) => void;
}

export interface Rescored extends CaseToVerify {
  scores: number[];
}

/** Asks as `check` does, with no cache. A case whose verdict looks wrong is asked several times. */
export async function rescore(
  repo: string,
  question: Calibrated,
  toVerify: readonly CaseToVerify[],
  options: RescoreOptions,
): Promise<{ cases: Rescored[]; models: string[] }> {
  const scorers = { repo, judges: async () => readJudges(repo), store: NO_STORE };
  const cases = toVerify.map((each): Rescored => ({ ...each, scores: [] }));
  const models = new Set<string>();
  const progress = { done: 0, total: cases.length };
  let outage: string | undefined;

  async function askStep(step: Rescored[]): Promise<void> {
    const pending = step.map(({ state, context }) => ({ question, state, context }));
    const results = await scoreCalibrated(scorers, pending, { ...options, timeoutSeconds: SECONDS_A_STEP });
    for (const [index, each] of step.entries()) {
      const result = results[index] as ScoreResult;
      if (result.error) each.error = result.error.message;
      else each.scores.push(result.score);
      const model = result.error ? result.error.kind === "other-model" && result.error.model : result.model;
      if (model) models.add(model);
    }
    if (step.every(({ error }) => error)) outage = step[0]?.error;
  }

  async function askOnce(asked: Rescored[]): Promise<void> {
    for (let start = 0; start < asked.length; start += CASES_A_STEP) {
      options.onProgress?.({ ...progress });
      const step = asked.slice(start, start + CASES_A_STEP);
      if (outage) for (const each of step) each.error = outage;
      else await askStep(step);
      options.signal?.throwIfAborted();
      progress.done += step.length;
    }
  }

  await askOnce(cases);

  const isSuspect = ({ row, before, scores: [score] }: Rescored) =>
    score !== undefined &&
    ((before !== null && passes(score, question) !== passes(before, question)) ||
      (row.pinned && mistakeOf(row.label, score, question) !== null));
  const suspects = cases.filter(isSuspect);
  if (suspects.length > 0 && !outage) {
    const distance = ({ scores: [score = 0] }: Rescored) => Math.abs(score - question.threshold);
    const steady = cases
      .filter((each) => !each.error && !isSuspect(each))
      .sort((a, b) => distance(a) - distance(b));
    const again = [...suspects, ...steady.slice(0, NEIGHBOURS)];
    progress.total += again.length * (REPEATS - 1);
    for (let repeat = 1; repeat < REPEATS; repeat++) await askOnce(again);
  }

  return { cases, models: [...models] };
}
