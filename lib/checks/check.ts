import { toRubricError } from "@/lib/base/errors";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import { isScored } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import type { BudgetOptions } from "@/lib/scoring/score-calibrated";
import { openFileStore } from "@/lib/scoring/stores/file-store";
import { NO_STORE, type ScoreStore } from "@/lib/scoring/stores/score-store";
import { KINDS } from "@/lib/subjects/kinds";
import { applyWaivers, type ReadWaivers, waiversIn } from "./apply-waivers";
import type { CheckRecord, CheckReport, SkippedFile } from "./check-result";
import type { Task } from "./judge-subjects";
import { type LogOptions, logCheck } from "./log-check";
import type { Rules } from "./rules";
import type { Scope } from "./scope";
import { touchedSubjects } from "./touched/touched-subjects";

export interface CheckOptions extends BudgetOptions, LogOptions {
  /**
   * A change's title is part of what was calibrated, and git knows it only in the `commit-msg` hook.
   * So that hook asks the questions about whole changes and messages, and `pre-commit` does all else.
   */
  hook?: "pre-commit" | "commit-msg";
  /** False where the repository's commands must not run; gates that need one are then unknown. */
  mayRunCommands?: boolean;
  /** By default, they are read from what is being checked. */
  readWaivers?: ReadWaivers;
}

async function gateRecords(
  repo: string,
  rules: Rules,
  live: LiveVersion,
  scope: Scope,
  options: CheckOptions,
): Promise<CheckRecord[]> {
  if (live.version.gates.length === 0 || options.hook === "commit-msg") return [];
  const { runGates } = await import("./gates/run-gates");
  const { mayRunCommands = true, signal } = options;
  return runGates(live, { repo, rules, scope, mayRunCommands, signal });
}

async function tasksOf(
  repo: string,
  live: LiveVersion,
  scope: Scope,
  { hook }: CheckOptions,
): Promise<{ tasks: Task[]; skipped: SkippedFile[] }> {
  const { version, mode } = live;
  if (!isScored(version) || (hook && hook !== KINDS[version.subject].hook)) return { tasks: [], skipped: [] };
  const { subjects, skipped } = await touchedSubjects(
    repo,
    scope,
    selectionOfVersion(version),
    version.applies,
  );
  const { languages, question } = version;
  const kinds = question?.context ?? [];
  const readable =
    kinds.length > 0 && subjects.length > 0
      ? await (await import("./scope-context")).withScopeContext(repo, scope, subjects, { kinds, languages })
      : subjects;
  return {
    tasks: readable.map((subject) => ({ live: { ...live, version }, subject })),
    skipped: skipped.map((file) => ({ rubric: version.rubric, mode, ...file })),
  };
}

/** How to finish a check that ran out of time. */
function checkAgain({ kind }: Scope, seconds: number, { trigger }: CheckOptions): string {
  if (trigger === "action") return `To check the rest, set the action's "timeout" to ${seconds}.`;
  if (kind === "worktree") return `Check the rest with "rubric check --worktree --timeout ${seconds}".`;
  if (kind !== "staged") return `To check the rest, run this again with --timeout ${seconds}.`;
  return `Check the rest with "rubric check --timeout ${seconds}", adding "--base HEAD~1" once it is committed.`;
}

/** The first question, then any challenge to its rejections, in one time budget. */
async function judgedRecords(
  repo: string,
  rules: Rules,
  scope: Scope,
  tasks: readonly Task[],
  store: ScoreStore,
  options: CheckOptions,
): Promise<CheckRecord[]> {
  const { judgeSubjects } = await import("./judge-subjects");
  const scorers = { repo, judges: rules.judges, store };
  const startedAt = performance.now();
  const records = await judgeSubjects(scorers, tasks, {
    ...options,
    checkAgain: (seconds) => checkAgain(scope, seconds, options),
  });
  if (!tasks.some(({ live }) => live.version.challenge)) return records;
  const { challengeRejections } = await import("./challenge-rejections");
  return challengeRejections(scorers, scope, tasks, records, { ...options, startedAt });
}

function warningsOf(lives: readonly LiveVersion[], records: readonly CheckRecord[]): string[] {
  const expiries = lives.flatMap(({ version, release, expired }) =>
    expired && records.some(({ rubric }) => rubric === version.rubric)
      ? `The release of ${version.rubric} v${version.version} expired on ${release.expires}, so it only logs. Renew it with "rubric release ${version.rubric} --renew".`
      : [],
  );
  const swaps = records.flatMap(({ rubric, version, calibratedModel, model }) =>
    calibratedModel
      ? `${rubric} v${version} was calibrated on ${calibratedModel}, but ${model} answered. Run and publish it again.`
      : [],
  );
  return [...new Set([...expiries, ...swaps])];
}

/** Runs each live version's gates, then its question, and logs every verdict. */
export async function check(
  repo: string,
  rules: Rules,
  scope: Scope,
  options: CheckOptions,
): Promise<CheckReport> {
  const { lives } = rules;
  const records: CheckRecord[] = [];
  const found: Awaited<ReturnType<typeof tasksOf>>[] = [];
  for (const live of lives) {
    records.push(...(await gateRecords(repo, rules, live, scope, options)));
    found.push(await tasksOf(repo, live, scope, options));
  }
  const tasks = found.flatMap((each) => each.tasks);
  const asksJudge = tasks.some(({ live: { version } }) => version.judge ?? version.challenge);
  // A branch could commit a cache that holds the scores it wants.
  const cache = asksJudge && scope.kind !== "branch" ? openFileStore(repo) : undefined;
  if (tasks.length > 0) {
    const judged = await judgedRecords(repo, rules, scope, tasks, cache ?? NO_STORE, options);
    records.push(...(await applyWaivers(lives, judged, options.readWaivers ?? waiversIn(repo, scope))));
  }

  const { run, warnings: logWarnings } = logCheck(repo, scope, records, options);
  const warnings = [...warningsOf(lives, records), ...logWarnings];
  try {
    cache?.save();
  } catch (error) {
    warnings.push(`The scores could not be kept: ${toRubricError(error).message}`);
  }
  const results = records.map(
    ({ state: _state, context: _context, latencyMs: _latency, cost: _cost, ...result }) => result,
  );
  return { run, results, skipped: found.flatMap((each) => each.skipped), live: lives.length, warnings };
}
