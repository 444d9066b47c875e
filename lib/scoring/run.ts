import { RubricError, toRubricError } from "@/lib/base/errors";
import { dispatch } from "@/lib/judges/dispatch";
import type { Download, Reply } from "@/lib/judges/judge";
import { judgeKey } from "@/lib/judges/judge-settings";
import { judgeForRun } from "./judge-for-run";
import { type Plan, type PlannedRequest, planWork, type ScoreRequest } from "./plan-run";
import type { Wording } from "./request-keys";
import { openScoreWriter, type ScoreEntry } from "./stores/score-rows";

const FAILURES_KEPT = 100;

export interface RunProgress {
  /** Scores to ask for; `scored` and `errors` count towards it. */
  total: number;
  scored: number;
  errors: number;
  download?: Download;
}

export interface RunResult extends RunProgress {
  requests: number;
  retries: number;
  cached: number;
  inputTokens: number;
  model: string | null;
  cancelled: boolean;
  /** Why the run ended early, and whether the fault is in its set-up. */
  stopped: { message: string; needsSetup: boolean } | null;
  failures: { case: string; variant: string; message: string }[];
}

export interface RunOptions {
  concurrency?: number;
  signal?: AbortSignal;
  onProgress?: (progress: RunProgress) => void;
}

function* withQuestions(requests: readonly PlannedRequest[]) {
  for (const request of requests)
    yield { ...request, questions: request.wordings.map(({ question }) => question) };
}

async function askAll(
  work: ScoreRequest,
  plan: Plan,
  result: RunResult,
  options: RunOptions,
): Promise<Set<string>> {
  const judge = judgeKey(work.judge.settings);
  const writer = openScoreWriter(work.repo);
  const models = new Set<string>();
  const keyOf = (request: PlannedRequest, wording: Wording) => ({
    judge,
    question: wording.key,
    state: request.stateKey,
  });

  function fail(request: PlannedRequest, wording: Wording, message: string): void {
    writer.saveFailure(keyOf(request, wording), message);
    if (result.errors++ < FAILURES_KEPT)
      result.failures.push({ case: request.id, variant: wording.id, message });
  }

  function save(request: PlannedRequest, { model, answers, inputTokens }: Reply, latencyMs: number): void {
    const entries: ScoreEntry[] = [];
    request.wordings.forEach((wording, index) => {
      const answer = answers[index] ?? { error: "The judge left this question out." };
      if ("error" in answer) fail(request, wording, answer.error);
      else entries.push({ ...keyOf(request, wording), ...answer, repeat: request.repeat, model });
    });
    result.inputTokens += inputTokens ?? 0;
    if (entries.length === 0) return;
    writer.saveReply(judge, model, latencyMs, entries);
    models.add(model);
    result.model = model;
    result.scored += entries.length;
  }

  const report = () =>
    options.onProgress?.({ total: result.total, scored: result.scored, errors: result.errors });
  report();
  const asked = judgeForRun(work.repo, work.judge, options.concurrency);
  const sent = await dispatch(asked.judge, withQuestions(plan.requests), {
    concurrency: asked.concurrency,
    signal: options.signal,
    probe: work.judge.settings.kind !== "local",
    onReply(request, reply, latencyMs) {
      save(request, reply, latencyMs);
      report();
    },
    onFailure(request, message) {
      for (const wording of request.wordings) fail(request, wording, message);
      report();
    },
  }).finally(asked.close);
  result.requests += sent.requests;
  result.retries += sent.retries;
  if (sent.stopped)
    result.stopped = { message: sent.stopped.message, needsSetup: sent.stopped.kind === "fatal" };
  return models;
}

/** Asks for what is not cached, saving each reply as it arrives. */
export async function executeWork(
  work: ScoreRequest,
  options: RunOptions = {},
  plan = planWork(work),
): Promise<RunResult> {
  const result: RunResult = {
    requests: 0,
    scored: 0,
    cached: plan.cached,
    errors: 0,
    total: plan.scores,
    retries: 0,
    inputTokens: 0,
    model: plan.model ?? null,
    cancelled: false,
    stopped: null,
    failures: [],
  };
  if (plan.requests.length === 0) return result;

  try {
    await work.judge.prepare({
      signal: options.signal,
      onDownload: (download) => options.onProgress?.({ total: plan.scores, scored: 0, errors: 0, download }),
    });
  } catch (error) {
    if (options.signal?.aborted) return { ...result, cancelled: true };
    return { ...result, stopped: { message: toRubricError(error).message, needsSetup: true } };
  }

  const models = await askAll(work, plan, result, options);
  if (plan.model !== undefined) models.add(plan.model);
  if (models.size > 1 && !result.stopped && !options.signal?.aborted) {
    // Another model answers now, and two are never mixed in one comparison: ask again for what went stale.
    const again = planWork(work);
    Object.assign(result, { total: result.scored + again.scores, cached: 0, errors: 0, failures: [] });
    await askAll(work, again, result, options);
  }
  return { ...result, cancelled: options.signal?.aborted ?? false };
}

/** For a caller that cannot use a run that ended early. A case's own error is still only that case's. */
export async function finishWork(work: ScoreRequest, options: RunOptions = {}): Promise<RunResult> {
  const result = await executeWork(work, options);
  if (result.stopped)
    throw new RubricError(result.stopped.needsSetup ? "input" : "unfinished", result.stopped.message);
  if (result.cancelled) throw new RubricError("unfinished", "Cancelled.");
  return result;
}
