import { isDeepStrictEqual } from "node:util";
import { toRubricError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { awaitsApproval } from "@/lib/judges/approvals";
import type { JudgeSettings } from "@/lib/judges/judge-settings";
import { planScoring } from "@/lib/scoring/plan-scoring";
import { keepContext, openRubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { type RunProgress, type RunResult, runScoring } from "@/lib/scoring/run";

/** A rubric's latest run in the app. It outlives the page that started it. */
export interface RunStatus {
  isRunning: boolean;
  progress: RunProgress;
  result: RunResult | null;
  error: string | null;
}

export interface RunJobOptions {
  /** In place of the rubric's own. */
  judge?: string;
  variants?: string[];
  repeats?: number;
}

interface Job {
  status: RunStatus;
  waiting: RunJobOptions[];
  controller: AbortController;
  /** Of a run that failed: the judge that it was asked to use, and how things stood. */
  failure?: { judge?: string; standing: Standing };
}

interface Standing {
  /** Absent if the rubric cannot be opened. */
  judge?: JudgeSettings;
  isApproved?: boolean;
  scores?: number;
}

const jobs = () => processWide("runs", () => new Map<string, Job>());

/** What mending a failure would change: the judge's settings, or the scores, once it answers somebody else. */
async function standingOf(repo: string, rubric: string, judgeName?: string): Promise<Standing> {
  try {
    const rubricContext = await openRubricContext(repo, rubric, judgeName);
    const judge = rubricContext.judge.settings;
    return {
      judge,
      isApproved: !awaitsApproval(repo, judge),
      scores: planScoring(scoreRequestOf(rubricContext)).cached,
    };
  } catch {
    return {};
  }
}

async function runWaiting(repo: string, rubric: string, job: Job): Promise<void> {
  const { status, waiting, controller } = job;
  let judge: string | undefined;
  try {
    for (let options = waiting.shift(); options && !controller.signal.aborted; options = waiting.shift()) {
      judge = options.judge;
      const rubricContext = await openRubricContext(repo, rubric, options.judge);
      keepContext(rubricContext);
      status.result = await runScoring(scoreRequestOf(rubricContext, options), {
        signal: controller.signal,
        onProgress: (progress) => Object.assign(status, { progress }),
      });
      status.error = status.result.stopped?.message ?? null;
      if (status.error) break;
    }
  } catch (error) {
    status.error = toRubricError(error).message;
  }
  if (status.error || status.result?.errors)
    job.failure = { judge, standing: await standingOf(repo, rubric, judge) };
  status.isRunning = false;
}

/** Starts a run, or lines it up behind the one in progress. */
export function startRun(repo: string, rubric: string, options: RunJobOptions): RunStatus {
  const current = jobs().get(rubric);
  if (current?.status.isRunning && !current.controller.signal.aborted) {
    current.waiting.push(options);
    return current.status;
  }
  const status = { isRunning: true, progress: { total: 0, scored: 0, errors: 0 }, result: null, error: null };
  const job = { status, waiting: [options], controller: new AbortController() };
  jobs().set(rubric, job);
  void runWaiting(repo, rubric, job);
  return status;
}

/** A failed run is forgotten once its cause may be gone. */
export async function runStatus(repo: string, rubric: string): Promise<RunStatus | null> {
  const job = jobs().get(rubric);
  if (job?.failure) {
    const now = await standingOf(repo, rubric, job.failure.judge);
    if (jobs().get(rubric) === job && !isDeepStrictEqual(now, job.failure.standing)) jobs().delete(rubric);
  }
  return jobs().get(rubric)?.status ?? null;
}

/** For a judge that has just answered. */
export function forgetFailedRuns(judge: string): void {
  for (const [rubric, { failure }] of jobs())
    if (failure?.standing.judge?.name === judge) jobs().delete(rubric);
}

export function cancelRun(rubric: string): RunStatus | null {
  const job = jobs().get(rubric);
  job?.controller.abort();
  return job?.status ?? null;
}
