import { inBatches } from "@/lib/judges/batches";
import { fitState } from "@/lib/subjects/fit-state";
import type { State } from "@/lib/subjects/state";
import { isSameWording, type Wording } from "./request-keys";
import { itemKeyOf, roomFor, type ScoreItem, type ScoreRequest } from "./score-request";
import type { HeldScores } from "./stores/score-store";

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
  /** Scores that need no request: they are held, or another case or variant asks the very same. */
  cached: number;
  held: HeldScores;
}

const distinct = (wordings: readonly Wording[]) =>
  wordings.filter((wording, at) => wordings.findLastIndex((other) => isSameWording(wording, other)) === at);

/** Items that read the same once fitted are one subject, with all of their wordings. */
function subjectsOf(request: ScoreRequest): Map<string, { item: ScoreItem; wordings: Wording[] }> {
  const all = distinct(request.wordings);
  const subjects = new Map<string, { item: ScoreItem; wordings: Wording[] }>();
  for (const item of request.items) {
    const { key } = itemKeyOf(item, request.judge);
    const earlier = subjects.get(key);
    const wordings = item.wordings ? distinct([...(earlier?.wordings ?? []), ...item.wordings]) : all;
    subjects.set(key, { item: earlier?.item ?? item, wordings });
  }
  return subjects;
}

/** The requests that scoring would send. It sends none. */
export function planScoring(request: ScoreRequest): Plan {
  const { judge, store, items, repeats = 1, fresh } = request;
  const held = store.read(judge, request.wordings);
  const requests: PlannedRequest[] = [];
  for (const [stateKey, { item, wordings }] of subjectsOf(request)) {
    const known = wordings.map((wording) => held.repeats(wording, stateKey) ?? []);
    const rounds = fresh ? Math.max(repeats, ...known.map(({ length }) => length)) : repeats;
    for (let repeat = 0; repeat < rounds; repeat++) {
      const missing = wordings.filter((_, at) =>
        known[at]?.[repeat] === undefined ? repeat < repeats : fresh,
      );
      if (missing.length === 0) continue;
      const { state } = fitState(item.state, roomFor(item, judge));
      for (const batch of inBatches(judge.settings, state, missing))
        requests.push({ id: item.id, state, stateKey, repeat, wordings: batch });
    }
  }
  const scores = requests.reduce((sum, { wordings }) => sum + wordings.length, 0);
  const pairs = items.reduce((sum, { wordings = request.wordings }) => sum + wordings.length, 0);
  return { requests, scores, cached: Math.max(0, pairs * repeats - scores), held };
}
