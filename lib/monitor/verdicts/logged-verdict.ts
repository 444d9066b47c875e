import type { CheckLine } from "@/lib/checks/check-line";
import { isAboutMessage } from "@/lib/checks/check-result";
import type { Effect } from "./outcomes";

/** A line of a check log, from this machine or from the Action. */
export type LoggedVerdict = CheckLine & {
  /** Names this verdict of this run. */
  id: string;
  /** Equal for the same code in the same place, whatever a change's title is. For a gate, for the same gate on the same work. */
  subject: string;
  stopped: boolean;
  /** Equal for the runs that checked one commit, once `readLog` has joined them. */
  check: string;
};

/** What a list shows of a verdict. It carries no body. */
export interface VerdictRow
  extends Pick<
    LoggedVerdict,
    | "id"
    | "at"
    | "run"
    | "trigger"
    | "rubric"
    | "version"
    | "mode"
    | "verdict"
    | "path"
    | "line"
    | "headline"
    | "score"
  > {
  place: string;
  gate: string | null;
  case: string | null;
  effect: Effect;
}

/** Names the work that was checked. Pull requests share a base, and one keeps its number when its base moves. */
export function changeKeyOf({ pr, base }: Pick<LoggedVerdict, "pr" | "base">): string | undefined {
  return pr === undefined ? base : `#${pr}`;
}

export function isRejection({ verdict }: Pick<LoggedVerdict, "verdict">): boolean {
  return verdict === "fail" || verdict === "advisory";
}

/** A verdict on a commit that had been made already. It stood in nobody's way, and counts in no figure. */
export function isLook({ scope }: Pick<LoggedVerdict, "scope">): boolean {
  return scope === "commit";
}

/** Rejected, or stopped for want of a verdict. */
export function isHeldUp(logged: LoggedVerdict): boolean {
  return !isLook(logged) && (isRejection(logged) || logged.stopped);
}

export function effectOf(logged: LoggedVerdict): Effect {
  const { verdict, mode, challenge, stopped } = logged;
  if (verdict === "pass" || mode === "shadow" || isLook(logged)) return "logged";
  if (stopped) return "stopped";
  if (logged.waived) return "waived";
  return verdict === "advisory" && !challenge?.downgraded ? "review" : "warned";
}

export function verdictRowOf(logged: LoggedVerdict): VerdictRow {
  const { id, at, run, trigger, rubric, version, mode, verdict, path, line, headline, score, gate } = logged;
  const whole = isAboutMessage(logged) ? "a commit message" : "a change";
  const place = gate ? `gate ${gate.kind}` : path === null ? whole : `${path}:${line}`;
  return {
    id,
    at,
    run,
    trigger,
    rubric,
    version,
    mode,
    verdict,
    path,
    line,
    headline,
    score,
    place,
    gate: gate?.kind ?? null,
    case: logged.case ?? null,
    effect: effectOf(logged),
  };
}
