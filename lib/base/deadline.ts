export interface Deadline {
  /** Aborts when the time is up, or when the caller's own signal does. */
  signal: AbortSignal;
  isPast(): boolean;
}

/**
 * Gives some work a time limit. Not `AbortSignal.timeout`: inside `AbortSignal.any` nothing holds that signal,
 * so the garbage collector can take it and the limit with it.
 */
export async function withDeadline<Result>(
  milliseconds: number,
  outer: AbortSignal | undefined,
  work: (deadline: Deadline) => Promise<Result>,
): Promise<Result> {
  const late = new AbortController();
  const timer = setTimeout(() => late.abort(new DOMException("Time is up.", "TimeoutError")), milliseconds);
  try {
    const signal = outer ? AbortSignal.any([outer, late.signal]) : late.signal;
    return await work({ signal, isPast: () => late.signal.aborted });
  } finally {
    clearTimeout(timer);
  }
}
