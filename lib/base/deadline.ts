// The one file that may call `AbortSignal.any`, and none may call `AbortSignal.timeout`. A signal that only
// `any` refers to can be taken by the garbage collector, and its time limit with it.

/** Node runs a longer timer at once. */
const LONGEST_MS = 2 ** 31 - 1;

export interface Stopper {
  /** Aborts at `stop`, or when the caller's own signal does. */
  signal: AbortSignal;
  stop(reason?: unknown): void;
}

export function stopperUnder(outer: AbortSignal | undefined): Stopper {
  const own = new AbortController();
  return {
    signal: outer ? AbortSignal.any([outer, own.signal]) : own.signal,
    stop: (reason) => own.abort(reason),
  };
}

export interface Deadline {
  /** Aborts when the time is up, or when the caller's own signal does. */
  signal: AbortSignal;
  isPast(): boolean;
  /** Starts the time again, for work that may go on for as long as it makes progress. */
  renew(): void;
}

/** Gives some work a time limit. */
export async function withDeadline<Result>(
  milliseconds: number,
  outer: AbortSignal | undefined,
  work: (deadline: Deadline) => Promise<Result>,
): Promise<Result> {
  const { signal, stop } = stopperUnder(outer);
  let isPast = false;
  const timer = setTimeout(
    () => {
      isPast = true;
      stop(new DOMException(`no answer for ${milliseconds / 1000} s`, "TimeoutError"));
    },
    Math.min(milliseconds, LONGEST_MS),
  );
  try {
    return await work({ signal, isPast: () => isPast, renew: () => void timer.refresh() });
  } finally {
    clearTimeout(timer);
  }
}
