import type { CheckLine } from "@/lib/checks/check-line";

/** A line of a check log, from this machine or from the Action. */
export type LoggedVerdict = CheckLine & {
  /** Names this verdict of this run. */
  id: string;
  /** Equal for the same code in the same place, whatever a change's title is. For a gate, for the same gate on the same work. */
  subject: string;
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
}

/** Names the work that was checked. Pull requests share a base, and one keeps its number when its base moves. */
export function changeKeyOf({ pr, base }: Pick<LoggedVerdict, "pr" | "base">): string | undefined {
  return pr === undefined ? base : `#${pr}`;
}

export function isRejection({ verdict }: Pick<LoggedVerdict, "verdict">): boolean {
  return verdict === "fail" || verdict === "advisory";
}

export function verdictRowOf(logged: LoggedVerdict): VerdictRow {
  const { id, at, run, trigger, rubric, version, mode, verdict, path, line, headline, score, gate } = logged;
  const place = gate ? `gate ${gate.kind}` : path === null ? "a change" : `${path}:${line}`;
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
  };
}
