import type { ErrorCode } from "@/lib/base/errors";

export interface Finding {
  check:
    | "config"
    | "version"
    | "globs"
    | "select"
    | "expiry"
    | "report"
    | "secrets"
    | "key"
    | "judge"
    | "hook"
    | "action"
    | "bad case"
    | "good case";
  /** The rubric, judge or set that it is about. */
  about?: string;
  /** What it proves of that rubric, if it is a pass. */
  claim?: string;
  /** `unproven` is no fault, and no proof either. */
  status: "pass" | "warn" | "unproven" | "fail";
  detail: string;
  /** Every finding that is not a pass has one. */
  fix?: string;
  /** What kind of failure it is, which decides the exit code. */
  code?: ErrorCode;
  /** The end of what `git commit` printed, where that explains a failure. */
  output?: string;
}

export const STATUS_WORDS = { pass: "ok", warn: "warning", unproven: "not proved", fail: "FAIL" };

export function notTried(rubric: string): Finding {
  return {
    check: "bad case",
    about: rubric,
    claim: "the hook enforces it",
    status: "unproven",
    detail: "No commit was tried.",
    fix: "Put the failures above right, and run doctor again.",
  };
}
