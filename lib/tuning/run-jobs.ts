import { toRubricError } from "@/lib/base/errors";
import { processWide } from "@/lib/base/process-wide";
import { openRubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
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
}

const jobs = () => processWide("runs", () => new Map<string, Job>());

async function runWaiting(repo: string, rubric: string, { status, waiting, controller }: Job): Promise<void> {
  try {
    for (let options = waiting.shift(); options && !controller.signal.aborted; options = waiting.shift()) {
      status.result = await runScoring(
        scoreRequestOf(await openRubricContext(repo, rubric, options.judge), options),
        {
          signal: controller.signal,
          onProgress: (progress) => Object.assign(status, { progress }),
        },
      );
      status.error = status.result.stopped?.message ?? null;
      if (status.error) break;
    }
  } catch (error) {
    status.error = toRubricError(error).message;
  }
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

export function runStatus(rubric: string): RunStatus | null {
  return jobs().get(rubric)?.status ?? null;
}

export function cancelRun(rubric: string): RunStatus | null {
  jobs().get(rubric)?.controller.abort();
  return runStatus(rubric);
}
