import type { Plan } from "./plan-scoring";
import { type ScoreOptions, scoreAll } from "./score-all";
import type { ScoreRequest } from "./score-request";
import { asRubricError } from "./score-result";
import type { Scoring, ScoringProgress } from "./scoring";

export type RunProgress = ScoringProgress;

/** A scoring's tally, as `run --json` and the app give it. */
export interface RunResult
  extends RunProgress,
    Pick<Scoring, "requests" | "retries" | "cached" | "inputTokens" | "model" | "failures"> {
  cancelled: boolean;
  /** Why the run ended early, and whether the fault is in its set-up. */
  stopped: { message: string; needsSetup: boolean } | null;
}

function runResultOf(scoring: Scoring): RunResult {
  const { requests, scored, cached, errors, total, retries, inputTokens, model, stopped, failures } = scoring;
  const cancelled = stopped?.kind === "cancelled";
  return {
    requests,
    scored,
    cached,
    errors,
    total,
    retries,
    inputTokens,
    model,
    cancelled,
    stopped:
      stopped && !cancelled ? { message: stopped.message, needsSetup: stopped.kind === "setup" } : null,
    failures,
  };
}

export async function runScoring(
  request: ScoreRequest,
  options?: ScoreOptions,
  plan?: Plan,
): Promise<RunResult> {
  return runResultOf(await scoreAll(request, options, plan));
}

/** For a caller that cannot use a scoring that ended early. A case's own error is still only that case's. */
export async function scoreOrThrow(request: ScoreRequest, options?: ScoreOptions): Promise<Scoring> {
  const scoring = await scoreAll(request, options);
  if (scoring.stopped) throw asRubricError(scoring.stopped);
  return scoring;
}

export async function finishScoring(request: ScoreRequest, options?: ScoreOptions): Promise<RunResult> {
  return runResultOf(await scoreOrThrow(request, options));
}
