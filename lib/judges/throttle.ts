import { setTimeout as sleep } from "node:timers/promises";
import PQueue from "p-queue";

/** Limits the requests in flight. A rate limit halves their number, and steady success wins them back. */
export class Throttle {
  readonly #queue: PQueue;
  #streak = 0;
  #pausedUntil = 0;
  #isProbing: boolean;
  /** Counts the halvings, so that a burst of refusals to one wave of requests halves only once. */
  #round = 0;

  /** With `probe`, the first request goes alone, so that a bad key costs one request. */
  constructor(
    readonly most: number,
    readonly signal: AbortSignal,
    probe = false,
  ) {
    this.#queue = new PQueue({ concurrency: probe ? 1 : most });
    this.#isProbing = probe;
  }

  /** Runs `send` when it has a turn, telling it which round the turn belongs to. */
  run<T>(send: (round: number) => Promise<T>): Promise<T> {
    return this.#queue.add(async () => {
      const { signal } = this;
      while (Date.now() < this.#pausedUntil && !signal.aborted) {
        await sleep(this.#pausedUntil - Date.now(), undefined, { signal }).catch(() => undefined);
      }
      const result = await send(this.#round);
      if (this.#isProbing) this.#setLimit(this.most);
      return result;
    });
  }

  succeeded(): void {
    if (++this.#streak >= this.#queue.concurrency * 2) this.#setLimit(this.#queue.concurrency + 1);
  }

  limited(round: number, pauseMs: number): void {
    this.#pausedUntil = Math.max(this.#pausedUntil, Date.now() + pauseMs);
    if (round !== this.#round) return;
    this.#round++;
    this.#setLimit(Math.floor((this.#isProbing ? this.most : this.#queue.concurrency) / 2));
  }

  #setLimit(limit: number): void {
    this.#isProbing = false;
    this.#streak = 0;
    this.#queue.concurrency = Math.max(1, Math.min(this.most, limit));
  }
}
