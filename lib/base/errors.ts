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

const DISK_FULL = "The disk is full. Free some space and try again.";
const NOT_WRITABLE = "Check that .rubric/ can be written to, and that the disk is not full or read-only.";

const SYSTEM_FIXES: Record<string, string> = {
  ENOSPC: DISK_FULL,
  EDQUOT: DISK_FULL,
  SQLITE_FULL: DISK_FULL,
  EFBIG: "The disk or a quota allows no larger file. Free some space or raise the limit, and try again.",
  EROFS: "The disk is read-only. Work in a copy that you can write to.",
  EACCES: "Check the file's permissions.",
  EPERM: "Check the file's permissions.",
  SQLITE_IOERR: NOT_WRITABLE,
  SQLITE_READONLY: NOT_WRITABLE,
  SQLITE_CANTOPEN: NOT_WRITABLE,
  SQLITE_BUSY: "Another process holds the workbench's database. Try again when it has finished.",
};

/** Turns anything thrown into something fit to show, with no stack trace. */
export function toRubricError(error: unknown): RubricError {
  if (isRubricError(error)) return error;
  const message = error instanceof Error ? error.message : String(error);
  // SQLite's codes go on with a detail, as in SQLITE_IOERR_WRITE.
  const fix = SYSTEM_FIXES[(systemCodeOf(error) ?? "").split("_", 2).join("_")];
  return new RubricError("unfinished", fix ? `${message}. ${fix}` : message);
}
