import type { Judge } from "@/lib/judges/judge";
import type { State } from "@/lib/subjects/state";
import { type StateKey, stateKeyOf, type Wording } from "./request-keys";
import type { ScoreStore } from "./stores/score-store";

export interface ScoreItem {
  id: string;
  /** Not yet fitted. */
  state: State;
  /** Only these of the request's wordings. */
  wordings?: readonly Wording[];
  /** In place of the judge's own room, for a question that was calibrated with another. */
  maxChars?: number;
}

/** Some wordings to put to one judge about some states. */
export interface ScoreRequest<Store extends ScoreStore = ScoreStore> {
  judge: Judge;
  store: Store;
  wordings: readonly Wording[];
  items: readonly ScoreItem[];
  /** How many scores each pair should have. By default, one. */
  repeats?: number;
  /** Ask again for what the store holds, every repeat of it. */
  fresh?: boolean;
}

export function roomFor(item: ScoreItem, judge: Judge): number {
  return item.maxChars ?? judge.settings.maxStateChars;
}

export function itemKeyOf(item: ScoreItem, judge: Judge): StateKey {
  return stateKeyOf(item.state, roomFor(item, judge));
}
