import { passes } from "@/lib/base/stats/verdict";
import { calibratedOf } from "@/lib/rubrics/calibrated-question";
import { isJudged, modelOf, type ScoredVersion } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { readingOf } from "@/lib/scoring/request-keys";
import { type BudgetOptions, type JudgesAndStore, scoreCalibrated } from "@/lib/scoring/score-calibrated";
import { asRubricError, type ScoreResult } from "@/lib/scoring/score-result";
import { fitState } from "@/lib/subjects/fit-state";
import { caseIdOf, subjectKeyOf } from "@/lib/subjects/identity";
import { headlineOf, stateLength } from "@/lib/subjects/state";
import type { CheckRecord } from "./check-result";
import type { PlacedSubject } from "./touched/touched";

/** A longer subject is logged as the judge read it. */
const CHARS_LOGGED = 100_000;

export interface Task {
  live: LiveVersion & { version: ScoredVersion };
  subject: PlacedSubject;
}

function recordOf({ live: { version, mode, release }, subject }: Task, result: ScoreResult): CheckRecord {
  // A release that rejects nothing must not stop a commit for want of its judge.
  if (result.error?.kind === "no-judge" && mode === "enforce") throw asRubricError(result.error);
  const cut = isJudged(version) ? readingOf(subject, version.question, version.state.maxChars).cut : null;
  const scored = result.error ? undefined : result;
  const failed = version.role === "merge" ? "advisory" : "fail";
  const verdict = !scored ? "unchecked" : passes(scored.score, version) ? "pass" : failed;
  const stops = verdict === "fail" || (verdict === "unchecked" && release.unchecked === "block");
  return {
    rubric: version.rubric,
    version: version.version,
    path: subject.path,
    line: subject.line,
    endLine: subject.endLine,
    score: scored?.score ?? null,
    verdict,
    headline: subject.error ? "" : headlineOf(subject.state),
    threshold: version.threshold,
    mode,
    blocking: stops && mode === "enforce",
    model: scored?.model ?? null,
    calibratedModel: scored && scored.model !== modelOf(version) ? modelOf(version) : undefined,
    cut,
    case: caseIdOf(subject.state),
    error: result.error?.message,
    repair: verdict === failed ? version.repair : undefined,
    kind: version.subject,
    ...(stateLength(subject.state) <= CHARS_LOGGED
      ? { state: subject.state }
      : {
          state: fitState(subject.state, version.state?.maxChars ?? CHARS_LOGGED).state,
          subjectKey: subjectKeyOf(subject.state),
        }),
    context: subject.context,
    latencyMs: scored?.latencyMs,
    cost: scored?.cost,
  };
}

/** A verdict for each task, in order. */
export async function judgeSubjects(
  scorers: JudgesAndStore,
  tasks: readonly Task[],
  options: BudgetOptions & { checkAgain(seconds: number): string },
): Promise<CheckRecord[]> {
  const readable = tasks.filter(({ subject }) => !subject.error);
  const pending = readable.map(({ live, subject }) => ({
    question: calibratedOf(live.version),
    state: subject.state,
    context: subject.context,
  }));
  const results = (await scoreCalibrated(scorers, pending, options)).map((result): ScoreResult => {
    const { error } = result;
    if (!error?.secondsNeeded) return result;
    return { error: { ...error, message: `${error.message} ${options.checkAgain(error.secondsNeeded)}` } };
  });
  const resultOf = new Map(readable.map((task, index) => [task, results[index]]));
  return tasks.map((task) =>
    recordOf(task, resultOf.get(task) ?? { error: { kind: "subject", message: task.subject.error ?? "" } }),
  );
}
