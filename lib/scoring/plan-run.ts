import { CHARS_PER_TOKEN, inBatches } from "@/lib/judges/batches";
import type { Judge } from "@/lib/judges/judge";
import { judgeKey } from "@/lib/judges/judge-settings";
import { questionLength } from "@/lib/judges/question";
import { fitState } from "@/lib/subjects/fit-state";
import { type State, stateLength } from "@/lib/subjects/state";
import { judgeForRun } from "./judge-for-run";
import { stateKeyOf, type Wording } from "./request-keys";
import { openScoreBook } from "./stores/score-lookup";
import { readLastAnswer } from "./stores/score-rows";

/** Some wordings to ask of some states. */
export interface ScoreRequest {
  repo: string;
  /** Sets whose recordings count as cached. */
  sets: readonly string[];
  judge: Judge;
  wordings: readonly Wording[];
  items: readonly { id: string; state: State }[];
  repeats: number;
  /** Ask again for what is already scored, every repeat of it. */
  fresh?: boolean;
}

export interface PlannedRequest {
  id: string;
  /** Fitted. */
  state: State;
  stateKey: string;
  repeat: number;
  wordings: Wording[];
}

export interface Plan {
  requests: PlannedRequest[];
  /** Scores to ask for. */
  scores: number;
  /** Scores that need no request: they are cached, or another case or variant asks the very same. */
  cached: number;
  model: string | undefined;
}

export function planWork({ repo, sets, judge, wordings, items, repeats, fresh }: ScoreRequest): Plan {
  const book = openScoreBook(repo, sets, judge, wordings);
  const distinct = [...new Map(wordings.map((wording) => [wording.key, wording])).values()];
  const seen = new Set<string>();
  const requests: PlannedRequest[] = [];
  for (const { id, state: whole } of items) {
    const stateKey = stateKeyOf(whole, judge.settings.maxStateChars).key;
    if (seen.has(stateKey)) continue;
    seen.add(stateKey);
    const held = distinct.map(({ key }) => book.cell(key, stateKey)?.repeats ?? []);
    const rounds = fresh ? Math.max(repeats, ...held.map(({ length }) => length)) : repeats;
    for (let repeat = 0; repeat < rounds; repeat++) {
      const missing = distinct.filter((_, index) =>
        held[index]?.[repeat] === undefined ? repeat < repeats : fresh,
      );
      if (missing.length === 0) continue;
      const { state } = fitState(whole, judge.settings.maxStateChars);
      for (const batch of inBatches(judge.settings, state, missing)) {
        requests.push({ id, state, stateKey, repeat, wordings: batch });
      }
    }
  }
  const scores = requests.reduce((sum, request) => sum + request.wordings.length, 0);
  return {
    requests,
    scores,
    cached: Math.max(0, items.length * wordings.length * repeats - scores),
    model: book.model,
  };
}

export interface Estimate {
  requests: number;
  scores: number;
  cached: number;
  tokens: number;
  /** In US dollars; null when the judge has no price set. */
  cost: number | null;
  seconds: number;
}

/** Until a judge has answered once, and its own latency is known. */
const USUAL_LATENCY_MS = { "system-one": 210, logprobs: 1000, local: 100 };

/** With the store that a run would give the judge, since what it has read before costs no time. */
function ownEstimate(repo: string, judge: Judge, { requests }: Plan): number | undefined {
  if (!judge.estimateSeconds || requests.length === 0) return undefined;
  const run = judgeForRun(repo, judge);
  try {
    return run.judge.estimateSeconds?.(requests.map(({ state }) => state));
  } finally {
    run.close();
  }
}

export function estimateOf(
  { repo, judge }: ScoreRequest,
  plan: Plan,
  concurrency = judge.settings.concurrency,
): Estimate {
  const { settings } = judge;
  const lengthOf = ({ state, wordings }: PlannedRequest) =>
    wordings.reduce((sum, { question }) => sum + questionLength(question), stateLength(state));
  const tokens = Math.round(
    plan.requests.reduce((sum, request) => sum + lengthOf(request), 0) / CHARS_PER_TOKEN,
  );
  const latencyMs = readLastAnswer(repo, judgeKey(settings))?.latencyMs ?? USUAL_LATENCY_MS[settings.kind];
  const seconds =
    ownEstimate(repo, judge, plan) ?? (Math.ceil(plan.requests.length / concurrency) * latencyMs) / 1000;
  return {
    requests: plan.requests.length,
    scores: plan.scores,
    cached: plan.cached,
    tokens,
    cost:
      settings.pricePerMillionTokens === undefined ? null : (tokens * settings.pricePerMillionTokens) / 1e6,
    seconds: Number(seconds.toFixed(1)),
  };
}
