import { type State, stateLength } from "@/lib/subjects/state";
import type { JudgeSettings } from "./judge-settings";
import { type Question, questionLength } from "./question";

export const CHARS_PER_TOKEN = 3.4;

/** Under System One's limit of 64k tokens a request, with room to spare. */
const MAX_REQUEST_CHARS = 180_000;

/** A subject's questions in as few requests as the judge allows. Two subjects never share one. */
export function inBatches<Item extends { question: Question }>(
  settings: JudgeSettings,
  state: State,
  items: readonly Item[],
): Item[][] {
  const batches: Item[][] = [];
  let room = 0;
  for (const item of items) {
    const length = questionLength(item.question);
    const open = batches.at(-1);
    if (open && open.length < settings.questionsPerRequest && length <= room) open.push(item);
    else {
      batches.push([item]);
      room = MAX_REQUEST_CHARS - stateLength(state);
    }
    room -= length;
  }
  return batches;
}
