import type { Judge } from "@/lib/judges/judge";
import { type Readable, readingKeyOf, type StateKey, type Wording } from "./request-keys";
import type { ScoreStore } from "./stores/score-store";

export interface ScoreItem extends Readable {
  id: string;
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

/** Undefined when the item lacks the wording's context. */
export function itemKeyOf(item: ScoreItem, { question }: Wording, judge: Judge): StateKey | undefined {
  return readingKeyOf(item, question, roomFor(item, judge));
}
