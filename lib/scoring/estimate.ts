import { CHARS_PER_TOKEN } from "@/lib/judges/batches";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { questionLength } from "@/lib/judges/question";
import { stateLength } from "@/lib/subjects/state";
import { type Plan, type PlannedRequest, planScoring } from "./plan-scoring";
import type { ScoreRequest } from "./score-request";
import type { SqliteStore } from "./stores/sqlite-store";

export interface Estimate {
  requests: number;
  scores: number;
  cached: number;
  tokens: number;
  /** In US dollars; null when the judge has no price set. */
  cost: number | null;
  seconds: number;
}

/** With the cache that a run would give the judge, since what it has read before costs no time. */
function ownEstimate({ judge, store }: ScoreRequest, requests: PlannedRequest[]): number | undefined {
  if (!judge.estimateSeconds || requests.length === 0) return undefined;
  const cache = store.openEncoderCache?.();
  try {
    return judge.estimateSeconds(
      requests.map(({ state }) => state),
      cache,
    );
  } finally {
    cache?.close();
  }
}

export function estimateOf(
  request: ScoreRequest<SqliteStore>,
  { requests, scores, cached }: Omit<Plan, "held"> = planScoring(request),
  concurrency = request.judge.settings.concurrency,
): Estimate {
  const { settings } = request.judge;
  const lengthOf = ({ state, wordings }: PlannedRequest) =>
    wordings.reduce((sum, { question }) => sum + questionLength(question), stateLength(state));
  const tokens = Math.round(requests.reduce((sum, each) => sum + lengthOf(each), 0) / CHARS_PER_TOKEN);
  const latencyMs = request.store.lastAnswer(settings)?.latencyMs ?? capabilitiesOf(settings).usualLatencyMs;
  const seconds =
    ownEstimate(request, requests) ?? (Math.ceil(requests.length / concurrency) * latencyMs) / 1000;
  const price = settings.pricePerMillionTokens;
  const cost = price === undefined ? null : (tokens * price) / 1e6;
  return { requests: requests.length, scores, cached, tokens, cost, seconds: Number(seconds.toFixed(1)) };
}
