import { inBatches } from "@/lib/judges/batches";
import { hasContext } from "@/lib/subjects/contexts/fit-context";
import type { State } from "@/lib/subjects/state";
import { isSameWording, readingOf, type Wording } from "./request-keys";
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

interface Reading {
  item: ScoreItem;
  wordings: Wording[];
}

/** Pairs that read the same once fitted share a request. One that lacks its context is not asked. */
function readingsOf(request: ScoreRequest): { readings: Map<string, Reading>; pairs: number } {
  const readings = new Map<string, Reading>();
  let pairs = 0;
  for (const item of request.items) {
    for (const wording of item.wordings ?? request.wordings) {
      const key = itemKeyOf(item, wording, request.judge)?.key;
      if (key === undefined) continue;
      pairs++;
      const reading = readings.get(key) ?? { item, wordings: [] };
      // Of equal wordings the last stands for all.
      const equal = reading.wordings.findIndex((other) => isSameWording(wording, other));
      if (equal >= 0) reading.wordings.splice(equal, 1);
      reading.wordings.push(wording);
      readings.set(key, reading);
    }
  }
  return { readings, pairs };
}

/** The requests that scoring would send. It sends none. */
export function planScoring(request: ScoreRequest): Plan {
  const { judge, store, repeats = 1, fresh } = request;
  const held = store.read(judge, request.wordings);
  const requests: PlannedRequest[] = [];
  const { readings, pairs } = readingsOf(request);
  for (const [stateKey, { item, wordings }] of readings) {
    const known = wordings.map((wording) => held.repeats(wording, stateKey) ?? []);
    const rounds = fresh ? Math.max(repeats, ...known.map(({ length }) => length)) : repeats;
    for (let repeat = 0; repeat < rounds; repeat++) {
      const missing = wordings.filter((_, at) =>
        known[at]?.[repeat] === undefined ? repeat < repeats : fresh,
      );
      if (!missing[0]) continue;
      const { state } = readingOf(item, missing[0].question, roomFor(item, judge));
      for (const batch of inBatches(judge.settings, state, missing))
        requests.push({ id: item.id, state, stateKey, repeat, wordings: batch });
    }
  }
  const scores = requests.reduce((sum, { wordings }) => sum + wordings.length, 0);
  return { requests, scores, cached: Math.max(0, pairs * repeats - scores), held };
}

/** The plan that one of a request's wordings would have alone, without reading the store again. */
export function planOfOne({ items, repeats = 1 }: ScoreRequest, plan: Plan, wording: Wording): Plan {
  const requests = plan.requests
    .filter(({ wordings }) => wordings.some((each) => isSameWording(each, wording)))
    .map((each) => ({ ...each, wordings: [wording] }));
  const kinds = wording.question.context ?? [];
  const pairs = items.filter(({ context }) => hasContext(context, kinds)).length;
  return { ...plan, requests, scores: requests.length, cached: pairs * repeats - requests.length };
}
