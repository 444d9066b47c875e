/**
 * - `case`: this request will never work; others may.
 * - `passing`, `rate-limit`, `unreachable`: worth another attempt.
 * - `fatal`: no request will work until the judge is set up anew.
 * - `unsaved`: a reply came, and could not be kept.
 */
export type FailureKind = "case" | "passing" | "rate-limit" | "unreachable" | "fatal" | "unsaved";

export class JudgeError extends Error {
  override readonly name = "JudgeError";

  constructor(
    readonly kind: FailureKind,
    message: string,
    readonly retryAfterMs?: number,
  ) {
    super(message);
  }
}

export function isJudgeError(error: unknown): error is JudgeError {
  return error instanceof Error && error.name === "JudgeError";
}
