import { setImmediate } from "node:timers/promises";
import type { State } from "@/lib/subjects/state";
import type { Excerpt } from "./excerpt";

const EXAMPLES = 5;
/** Parsing holds the server's only thread, so other requests get a turn this often. */
const TURN_MS = 15;
/** A count that ends sooner than this is shown only when it is whole. */
const QUIET_MS = 120;

export type Example = { place: string } & ({ excerpt: Excerpt } | { state: State; line?: number });

export interface SubjectCount {
  found: number;
  /** How many more there are that `when` does not match. */
  unconcerned: number;
  unit: "file" | "commit";
  /** The files or commits that hold one. */
  holders: number;
  read: number;
  /** How many will have been read at the end. */
  toRead: number;
  /** There is more in the repository than `toRead`. */
  isPart: boolean;
  /** Files that the globs match, or commits, that were not looked into. */
  leftOut: { reason: string; places: string[] }[];
  examples: Example[];
}

export interface CountOptions {
  signal?: AbortSignal;
  onProgress?: (soFar: SubjectCount) => void;
  /** The most files or commits to read. */
  most?: number;
}

/** A count in the making. */
export class Tally {
  readonly count: SubjectCount;
  readonly #options: CountOptions;
  readonly #startedAt = performance.now();
  #turnAt = this.#startedAt;

  constructor(unit: SubjectCount["unit"], options: CountOptions) {
    this.#options = options;
    this.count = {
      found: 0,
      unconcerned: 0,
      unit,
      holders: 0,
      read: 0,
      toRead: 0,
      isPart: false,
      leftOut: [],
      examples: [],
    };
  }

  leaveOut(place: string, reason: string): void {
    const group = this.count.leftOut.find((each) => each.reason === reason);
    if (group) group.places.push(place);
    else this.count.leftOut.push({ reason, places: [place] });
  }

  /** What one file or commit holds. It gives one example at most, so that the few differ. */
  add<Found>(all: readonly Found[], kept: readonly Found[], exampleOf: (found: Found) => Example): void {
    const { count } = this;
    const [first] = kept;
    count.found += kept.length;
    count.unconcerned += all.length - kept.length;
    if (first === undefined) return;
    count.holders++;
    if (count.examples.length < EXAMPLES) count.examples.push(exampleOf(first));
  }

  /** After each file or commit. Throws once nobody waits for the count. */
  async advance(): Promise<void> {
    this.count.read++;
    if (performance.now() - this.#turnAt > TURN_MS) {
      if (performance.now() - this.#startedAt > QUIET_MS) this.#options.onProgress?.(this.count);
      await setImmediate();
      this.#turnAt = performance.now();
    }
    this.#options.signal?.throwIfAborted();
  }
}
