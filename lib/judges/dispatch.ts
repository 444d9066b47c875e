import { setMaxListeners } from "node:events";
import { setTimeout as sleep } from "node:timers/promises";
import { stopperUnder } from "@/lib/base/deadline";
import { toRubricError } from "@/lib/base/errors";
import type { Judge, JudgeRequest, Reply } from "./judge";
import { isJudgeError, JudgeError } from "./judge-error";
import { Throttle } from "./throttle";

const ATTEMPTS = { passing: 4, unreachable: 3, "rate-limit": 6 };
const FIRST_WAIT_MS = 250;
const LONGEST_WAIT_MS = 60_000;
/** This many requests given up in a row mean that the judge is down, not that the cases are bad. */
const OUTAGE_AFTER = 12;

export interface DispatchOptions<Request> {
  concurrency?: number;
  /** Send the first request alone. */
  probe?: boolean;
  signal?: AbortSignal;
  onReply(request: Request, reply: Reply, latencyMs: number): void;
  onFailure(request: Request, message: string): void;
}

export interface Dispatched {
  /** Requests that were sent, each counted once. */
  requests: number;
  retries: number;
  /** Why the rest were not sent, unless it was the caller's signal. */
  stopped?: JudgeError;
}

/** Sends requests with bounded retries. One bad request fails alone; a judge that cannot work stops them all. */
export async function dispatch<Request extends JudgeRequest>(
  judge: Judge,
  requests: Iterable<Request>,
  options: DispatchOptions<Request>,
): Promise<Dispatched> {
  const stopper = stopperUnder(options.signal);
  const { signal } = stopper;
  setMaxListeners(0, signal);
  const throttle = new Throttle(options.concurrency ?? judge.settings.concurrency, signal, options.probe);
  const result: Dispatched = { requests: 0, retries: 0 };
  let givenUpInARow = 0;
  let refusedRounds = 0;
  let lastRefusedRound = -1;

  function stop(error: JudgeError, advice = ""): void {
    result.stopped ??= new JudgeError(error.kind, `${error.message} ${advice}`.trim());
    stopper.stop();
  }

  /** How long this request waits before its next attempt; undefined when it has none. */
  function afterFailure(
    request: Request,
    error: JudgeError,
    attempt: number,
    round: number,
  ): number | undefined {
    if (error.kind === "fatal" || error.kind === "unsaved") return void stop(error);
    if (error.kind === "case") return void options.onFailure(request, error.message);
    if ((error.retryAfterMs ?? 0) > LONGEST_WAIT_MS) {
      return void stop(
        error,
        `It asks for a wait of ${Math.ceil((error.retryAfterMs ?? 0) / 60_000)} minutes.`,
      );
    }
    const backOff = (count: number) =>
      error.retryAfterMs ?? FIRST_WAIT_MS * 2 ** (count - 1) * (1 + Math.random() / 4);

    if (error.kind === "rate-limit") {
      // Counted for the run as a whole: while other requests get through, this one's turn will come.
      if (round > lastRefusedRound) refusedRounds++;
      lastRefusedRound = Math.max(lastRefusedRound, round);
      if (refusedRounds >= ATTEMPTS["rate-limit"]) return void stop(error, "Try again later.");
      throttle.limited(round, backOff(Math.max(1, refusedRounds)));
      return 0;
    }
    if (attempt < ATTEMPTS[error.kind]) return backOff(attempt);
    if (error.kind === "unreachable") return void stop(error);
    options.onFailure(request, error.message);
    if (++givenUpInARow >= OUTAGE_AFTER) stop(error, `So did the ${OUTAGE_AFTER - 1} requests before it.`);
    return undefined;
  }

  async function send(request: Request): Promise<void> {
    let sent = 0;
    let attempts = 0;
    async function attempt(round: number): Promise<number | undefined> {
      if (signal.aborted) return undefined;
      result[sent++ === 0 ? "requests" : "retries"]++;
      let reply: Reply | undefined;
      try {
        const started = performance.now();
        reply = await judge.ask(request, signal);
        givenUpInARow = 0;
        refusedRounds = 0;
        throttle.succeeded();
        return void options.onReply(request, reply, performance.now() - started);
      } catch (error) {
        if (signal.aborted) return undefined;
        const failure = isJudgeError(error)
          ? error
          : new JudgeError(reply ? "unsaved" : "fatal", toRubricError(error).message);
        if (failure.kind !== "rate-limit") attempts++;
        return afterFailure(request, failure, attempts, round);
      }
    }
    for (let wait = await throttle.run(attempt); wait !== undefined; wait = await throttle.run(attempt)) {
      await sleep(wait, undefined, { signal }).catch(() => undefined);
    }
  }

  // Each sender draws from the one iterator, so only the requests in flight are in memory.
  const pending = requests[Symbol.iterator]();
  async function sender(): Promise<void> {
    for (let next = pending.next(); !next.done && !signal.aborted; next = pending.next())
      await send(next.value);
  }
  await Promise.all(Array.from({ length: throttle.most }, sender));
  return result;
}
