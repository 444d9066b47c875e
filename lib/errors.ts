const EXIT_CODES = { refused: 1, input: 2, "not-found": 2, conflict: 2, unfinished: 3 } as const;

export type ErrorCode = keyof typeof EXIT_CODES;

/** A failure that the user can act on. Its message names the place and the fix. */
export class RubricError extends Error {
  override readonly name = "RubricError";

  constructor(
    readonly code: ErrorCode,
    message: string,
  ) {
    super(message);
  }
}

/** By name, not `instanceof`: Next gives each route its own copy of this module. */
export function isRubricError(error: unknown): error is RubricError {
  return error instanceof Error && error.name === "RubricError";
}

export function exitCodeOf(error: RubricError): number {
  return EXIT_CODES[error.code];
}

export function systemCodeOf(error: unknown): string | undefined {
  if (!(error instanceof Error)) return undefined;
  if ("code" in error && typeof error.code === "string") return error.code;
  return systemCodeOf(error.cause);
}

const SYSTEM_FIXES: Record<string, string> = {
  ENOSPC: "The disk is full. Free some space and try again.",
  SQLITE_FULL: "The disk is full. Free some space and try again.",
  EROFS: "The disk is read-only. Work in a copy that you can write to.",
  EACCES: "Check the file's permissions.",
  SQLITE_BUSY: "Another process holds the workbench's database. Try again when it has finished.",
};

/** Turns anything thrown into something fit to show, with no stack trace. */
export function toRubricError(error: unknown): RubricError {
  if (isRubricError(error)) return error;
  const message = error instanceof Error ? error.message : String(error);
  const fix = SYSTEM_FIXES[systemCodeOf(error) ?? ""];
  return new RubricError("unfinished", fix ? `${message}. ${fix}` : message);
}
