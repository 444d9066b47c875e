import { withDeadline } from "@/lib/base/deadline";
import { toRubricError } from "@/lib/base/errors";
import { formatCount, plural } from "@/lib/base/text/format";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { dispatch } from "@/lib/judges/dispatch";
import { type Plan, type PlannedRequest, planScoring } from "./plan-scoring";
import type { Wording } from "./request-keys";
import type { ScoreRequest } from "./score-request";
import type { ScoreError } from "./score-result";
import { Scoring, type ScoringProgress } from "./scoring";

const SPARE_TIME = 1.5;

export interface ScoreOptions {
  signal?: AbortSignal;
  onProgress?: (progress: ScoringProgress) => void;
  /** Requests in flight, when that is not the judge's setting. */
  concurrency?: number;
  /** For all of it, a download included. `startedAt` is by `performance.now()`, when some is spent already. */
  budget?: { seconds: number; startedAt?: number };
}

/** An embedded judge's threshold means nothing under other weights or another method, so it is not asked. */
function otherModelError({ judge }: ScoreRequest, { calibratedModel }: Wording): ScoreError | undefined {
  const model = calibratedModel && judge.knownModel();
  if (!model || model === calibratedModel) return undefined;
  const message = `It was calibrated on ${calibratedModel}, and judge "${judge.settings.name}" now has ${model}. Name that model again, or publish again.`;
  return { kind: "other-model", message, model };
}

function* requestsToSend(scoring: Scoring) {
  for (const planned of scoring.plan.requests) {
    const wordings = planned.wordings.filter((wording) => {
      const error = otherModelError(scoring.request, wording);
      if (error) scoring.addFailure(planned, wording, error);
      return !error;
    });
    if (wordings.length > 0)
      yield { ...planned, wordings, questions: wordings.map(({ question }) => question) };
  }
}

async function send(
  scoring: Scoring,
  { signal, concurrency, budget, onProgress }: ScoreOptions,
): Promise<void> {
  const { judge, store } = scoring.request;
  const report = () => onProgress?.({ total: scoring.total, scored: scoring.scored, errors: scoring.errors });
  report();
  const cache = store.openEncoderCache?.();
  const asked = { judge, concurrency, ...(cache && judge.withCache?.(cache, concurrency)) };
  const sent = await dispatch(asked.judge, requestsToSend(scoring), {
    signal,
    concurrency: asked.concurrency,
    // Under a budget, the time of a lone first request costs more than a bad key's few refusals.
    probe: !budget && !capabilitiesOf(judge.settings).isEmbedded,
    onReply(request, reply, latencyMs) {
      scoring.addReply(request, reply, latencyMs);
      report();
    },
    onFailure(request: PlannedRequest, message) {
      for (const wording of request.wordings)
        scoring.addFailure(request, wording, { kind: "subject", message });
      report();
    },
  }).finally(() => cache?.close());
  scoring.requests += sent.requests;
  scoring.retries += sent.retries;
  if (sent.stopped)
    scoring.stopped = {
      kind: sent.stopped.kind === "fatal" ? "setup" : "outage",
      message: sent.stopped.message,
    };
}

async function ask(scoring: Scoring, options: ScoreOptions): Promise<void> {
  const { request } = scoring;
  const { signal, onProgress } = options;
  try {
    await request.judge.prepare({
      signal,
      onDownload: (download) => onProgress?.({ total: scoring.total, scored: 0, errors: 0, download }),
    });
  } catch (error) {
    if (!signal?.aborted) scoring.stopped = { kind: "setup", message: toRubricError(error).message };
    return;
  }
  scoring.isPrepared = true;
  await send(scoring, options);
  if (request.store.followsModel && scoring.models.size > 1 && !scoring.stopped && !signal?.aborted) {
    // Another model answers now, and two are never mixed in one comparison: ask again for what went stale.
    scoring.restart(planScoring(request));
    await send(scoring, options);
  }
}

/** Blames the judge only when it gave nothing. */
function lateError({ request, isPrepared, scored, errors, total }: Scoring, seconds: number): ScoreError {
  const { name } = request.judge.settings;
  if (!isPrepared) return { kind: "late", message: `Judge "${name}" was still loading after ${seconds} s.` };
  if (scored === 0) return { kind: "late", message: `Judge "${name}" did not answer within ${seconds} s.` };
  return {
    kind: "late",
    message: `${seconds} s was too short for this much: judge "${name}" had given ${formatCount(scored)} of ${plural(total, "score")}.`,
    secondsNeeded: 10 * Math.ceil((SPARE_TIME * seconds * total) / (scored + errors) / 10),
  };
}

async function askInTime(scoring: Scoring, options: ScoreOptions): Promise<void> {
  if (!options.budget) return ask(scoring, options);
  const { seconds, startedAt = performance.now() } = options.budget;
  const { name } = scoring.request.judge.settings;
  const leftMs = Math.ceil(seconds * 1000 - (performance.now() - startedAt));
  if (leftMs <= 0) {
    const message = `The check's ${seconds} s were spent before judge "${name}" could be asked.`;
    scoring.stopped = { kind: "late", message };
    return;
  }
  await withDeadline(leftMs, options.signal, async ({ signal, isPast }) => {
    await ask(scoring, { ...options, signal });
    if (isPast()) scoring.stopped ??= lateError(scoring, seconds);
  });
}

/**
 * The one way from wordings and states to scores. It asks for what the store lacks, and saves each reply as it
 * arrives. What the judge does wrong is never thrown: it is the result of the pairs that it touched.
 */
export async function scoreAll(
  request: ScoreRequest,
  options: ScoreOptions = {},
  plan: Plan = planScoring(request),
): Promise<Scoring> {
  const scoring = new Scoring(request, plan);
  if (plan.requests.length === 0) return scoring;
  await askInTime(scoring, options);
  if (options.signal?.aborted) scoring.stopped ??= { kind: "cancelled", message: "Cancelled." };
  return scoring;
}
