import { toRubricError } from "@/lib/base/errors";
import { hashOf } from "@/lib/base/files/hash";
import { passes } from "@/lib/base/stats/verdict";
import type { JudgeSettings, Judges } from "@/lib/judges/judge-settings";
import { questionOf } from "@/lib/judges/question";
import type { JudgedVersion } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { fitState, type Truncation } from "@/lib/subjects/fit-state";
import { headlineOf, stateLength } from "@/lib/subjects/state";
import { type AskOptions, askJudge, type Inquiry } from "./ask-judges";
import { calibratedJudge } from "./calibrated-judge";
import type { CheckCache } from "./check-cache";
import type { CheckRecord } from "./check-result";
import type { PlacedSubject } from "./touched-subjects";

/** A longer subject is logged as the judge read it. */
const CHARS_LOGGED = 100_000;

export interface Task {
  live: LiveVersion & { version: JudgedVersion };
  subject: PlacedSubject;
}

type Pending = Task & Inquiry & { cut: Truncation | null };

function recordOf({ live: { version, mode, release }, subject, state, cut, outcome }: Pending): CheckRecord {
  const scored = outcome && "score" in outcome ? outcome : undefined;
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
    headline: headlineOf(subject.state),
    threshold: version.threshold,
    mode,
    blocking: stops && mode === "enforce",
    model: scored?.model ?? null,
    calibratedModel: scored && scored.model !== version.judge.model ? version.judge.model : undefined,
    cut,
    case: hashOf(subject.state, 12),
    error: outcome && "error" in outcome ? outcome.error : undefined,
    repair: verdict === failed ? version.repair : undefined,
    state: stateLength(subject.state) <= CHARS_LOGGED ? subject.state : state,
    latencyMs: scored?.latencyMs,
    cost: scored?.cost,
  };
}

/** A verdict for each task, in order. The judges are asked side by side, so their time budgets overlap. */
export async function judgeSubjects(
  repo: string,
  judges: Judges,
  tasks: readonly Task[],
  cache: CheckCache | undefined,
  options: AskOptions,
): Promise<CheckRecord[]> {
  const byJudge = new Map<string, { settings: JudgeSettings; inquiries: Pending[] }>();
  const pending = tasks.map((task): Pending => {
    const { version } = task.live;
    const { error, state } = task.subject;
    return {
      ...task,
      ...fitState(state, version.state.maxChars),
      question: questionOf(version.question),
      calibratedModel: version.judge.model,
      outcome: error ? { error } : undefined,
    };
  });
  for (const inquiry of pending.filter(({ outcome }) => !outcome)) {
    const settings = await calibratedJudge(repo, judges, inquiry.live.version).catch((error: unknown) => {
      // A release that rejects nothing must not stop a commit for want of its judge.
      if (inquiry.live.mode === "enforce") throw error;
      inquiry.outcome = { error: toRubricError(error).message };
    });
    if (!settings) continue;
    const key = `${settings.name} ${settings.model}`;
    const group = byJudge.get(key) ?? { settings, inquiries: [] };
    byJudge.set(key, group);
    group.inquiries.push(inquiry);
  }
  await Promise.all(
    [...byJudge.values()].map(({ settings, inquiries }) =>
      askJudge(repo, settings, inquiries, cache, options),
    ),
  );
  return pending.map(recordOf);
}
