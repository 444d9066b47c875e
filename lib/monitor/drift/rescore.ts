import { toRubricError } from "@/lib/base/errors";
import { mistakeOf, passes } from "@/lib/base/stats/verdict";
import { judgeSubjects, type Task } from "@/lib/checks/judge-subjects";
import type { PrepareOptions } from "@/lib/judges/judge";
import { readJudges } from "@/lib/judges/judge-settings";
import { openJudge } from "@/lib/judges/open-judge";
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
  live: Task["live"],
  toVerify: readonly CaseToVerify[],
  options: RescoreOptions,
): Promise<{ cases: Rescored[]; models: string[] }> {
  const { version } = live;
  const judges = readJudges(repo);
  const cases = toVerify.map((each): Rescored => ({ ...each, scores: [] }));
  const models = new Set<string>();
  const progress = { done: 0, total: cases.length };
  let outage: string | undefined;

  async function askStep(step: Rescored[]): Promise<void> {
    const tasks = step.map(({ state }) => ({
      live,
      subject: { state, path: null, line: null, endLine: null },
    }));
    const records = await judgeSubjects(repo, judges, tasks, undefined, {
      ...options,
      timeoutSeconds: SECONDS_A_STEP,
    });
    for (const [index, each] of step.entries()) {
      const { score, model, error } = records[index] ?? {};
      if (typeof score === "number") each.scores.push(score);
      else each.error = error ?? "The judge gave no score.";
      if (model) models.add(model);
    }
    if (step.every(({ error }) => error)) outage = step[0]?.error;
  }

  async function askOnce(asked: Rescored[]): Promise<void> {
    for (let start = 0; start < asked.length; start += CASES_A_STEP) {
      options.onProgress?.({ ...progress });
      const step = asked.slice(start, start + CASES_A_STEP);
      if (outage) for (const each of step) each.error = outage;
      else {
        await askStep(step).catch((thrown: unknown) => {
          outage = toRubricError(thrown).message;
          for (const each of step) each.error = outage;
        });
      }
      options.signal?.throwIfAborted();
      progress.done += step.length;
    }
  }

  await askOnce(cases);

  const isSuspect = ({ row, before, scores: [score] }: Rescored) =>
    score !== undefined &&
    ((before !== null && passes(score, version) !== passes(before, version)) ||
      (row.pinned && mistakeOf(row.label, score, version) !== null));
  const suspects = cases.filter(isSuspect);
  if (suspects.length > 0 && !outage) {
    const distance = ({ scores: [score = 0] }: Rescored) => Math.abs(score - version.threshold);
    const steady = cases
      .filter((each) => !each.error && !isSuspect(each))
      .sort((a, b) => distance(a) - distance(b));
    const again = [...suspects, ...steady.slice(0, NEIGHBOURS)];
    progress.total += again.length * (REPEATS - 1);
    for (let repeat = 1; repeat < REPEATS; repeat++) await askOnce(again);
  }

  // A check refuses to ask an embedded model that is not the calibrated one, and names it in the refusal.
  if (outage && version.judge.kind === "local") {
    const present = await openJudge(repo, version.judge.name)
      .then((judge) => judge.knownModel())
      .catch(() => undefined);
    if (present && outage.includes(present)) models.add(present);
  }
  return { cases, models: [...models] };
}
