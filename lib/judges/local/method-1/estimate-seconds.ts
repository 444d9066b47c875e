import type { State } from "@/lib/subjects/state";
import type { EncodingCache } from "./encoding-cache";
import { linesOf } from "./matching";

/** Rough figures for the default model. The first is for one thread. */
const CHARS_PER_SECOND = 4000;
const SECONDS_PER_REQUEST = 0.002;

/** Screens ask for several estimates at a time, and looking up every line of a large set takes seconds. */
const STATES_READ = 200;
const LINES_LOOKED_UP = 200;

/** At most `most` of the items, evenly spaced, and how many each stands for. */
function sampleOf<Item>(items: readonly Item[], most: number): [sample: Item[], weight: number] {
  const weight = Math.max(1, items.length / most);
  const length = Math.min(items.length, most);
  return [Array.from({ length }, (_, at) => items[Math.floor(at * weight)] as Item), weight];
}

/** By the text that is yet to be encoded. A sample repeats fewer of its lines than the whole, so this errs on the long side. */
export function estimateSeconds(
  states: readonly State[],
  cache: Pick<EncodingCache, "hasVectors">,
  threads: number,
): number {
  const [read, statesEach] = sampleOf(states, STATES_READ);
  const distinct = new Set(read.flatMap((state) => linesOf(state).map(({ text }) => text)));
  const [texts, linesEach] = sampleOf([...distinct], LINES_LOOKED_UP);
  const unread = texts.reduce((sum, text) => sum + (cache.hasVectors(text) ? 0 : text.length), 0);
  return (unread * linesEach * statesEach) / CHARS_PER_SECOND / threads + states.length * SECONDS_PER_REQUEST;
}
