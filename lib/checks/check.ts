import { appendFileSync } from "node:fs";
import { RubricError, toRubricError } from "@/lib/errors";
import { localFile } from "@/lib/files/write";
import { JUDGES_FILE, type JudgeSettings, readJudges } from "@/lib/judges/judge-settings";
import { pathMatcher } from "@/lib/rubrics/applies";
import { questionOf } from "@/lib/rubrics/question";
import type { Mode, Version } from "@/lib/rubrics/version-schema";
import { type LiveVersion, listReleasedRubrics, readLiveVersion } from "@/lib/rubrics/versions";
import { passes } from "@/lib/stats/verdict";
import { type Cut, fitState } from "@/lib/subjects/fit-state";
import { headlineOf } from "@/lib/subjects/state";
import { type AskOptions, askJudge, type Inquiry } from "./ask-judges";
import { CheckCache } from "./check-cache";
import type { PlacedSubject, Scope } from "./scope";

export interface CheckResult {
  rubric: string;
  version: number;
  path: string | null;
  line: number | null;
  score: number | null;
  verdict: "pass" | "fail" | "advisory" | "unchecked";
  headline: string;
  threshold: number;
  mode: Mode;
  /** Whether this result stops the commit. */
  blocking: boolean;
  model: string | null;
  cut: Cut | null;
  error?: string;
  repair?: string;
}

export interface CheckReport {
  results: CheckResult[];
  /** How many rubrics have a release. */
  live: number;
  warnings: string[];
}

type Pending = Inquiry & { live: LiveVersion; subject: PlacedSubject; cut: Cut | null };

function judgeOf(repo: string, { rubric, version, judge }: Version): JudgeSettings {
  const settings = readJudges(repo).judges.find(({ name }) => name === judge.name);
  if (settings?.kind === judge.kind) return settings;
  throw new RubricError(
    "input",
    `${rubric} v${version} was calibrated with a ${judge.kind} judge called "${judge.name}", and ${JUDGES_FILE} has none. Add it, or publish again with another judge.`,
  );
}

function resultOf({ live: { version, mode, release }, subject, cut, outcome }: Pending): CheckResult {
  const scored = outcome && "score" in outcome ? outcome : undefined;
  const failed = version.role === "merge" ? "advisory" : "fail";
  const verdict = !scored ? "unchecked" : passes(scored.score, version) ? "pass" : failed;
  const stops = verdict === "fail" || (verdict === "unchecked" && release.unchecked === "block");
  return {
    rubric: version.rubric,
    version: version.version,
    path: subject.path,
    line: subject.line,
    score: scored?.score ?? null,
    verdict,
    headline: headlineOf(subject.state),
    threshold: version.threshold,
    mode,
    blocking: stops && mode === "enforce",
    model: scored?.model ?? null,
    cut,
    error: outcome && "error" in outcome ? outcome.error : undefined,
    repair: verdict === failed ? version.repair : undefined,
  };
}

function warningsOf({ live: { version, expired, release }, outcome }: Pending): string[] {
  const name = `${version.rubric} v${version.version}`;
  const model = outcome && "model" in outcome ? outcome.model : version.judge.model;
  return [
    ...(expired
      ? [
          `The release of ${name} expired on ${release.expires}, so it only logs. Renew it with "rubric release".`,
        ]
      : []),
    ...(model === version.judge.model
      ? []
      : [
          `${name} was calibrated on ${version.judge.model}, but ${model} answered. Run and publish it again.`,
        ]),
  ];
}

/** Judges a scope with every live version, and logs each verdict. */
export async function check(repo: string, scope: Scope, options: AskOptions = {}): Promise<CheckReport> {
  const lives = listReleasedRubrics(repo).flatMap((name) => readLiveVersion(repo, name) ?? []);
  const byJudge = new Map<string, { settings: JudgeSettings; pending: Pending[] }>();
  for (const live of lives) {
    const { version } = live;
    if (version.gates.length > 0) {
      throw new RubricError(
        "input",
        `${version.rubric} v${version.version} has gates. Upgrade rubric-workbench to enforce them.`,
      );
    }
    for (const subject of await scope.subjects(version.subject, pathMatcher(version.applies))) {
      const group = byJudge.get(version.judge.name) ?? { settings: judgeOf(repo, version), pending: [] };
      byJudge.set(version.judge.name, group);
      const fitted = fitState(subject.state, version.state.maxChars);
      group.pending.push({
        live,
        subject,
        ...fitted,
        question: questionOf(version.question),
        calibratedModel: version.judge.model,
      });
    }
  }
  if (byJudge.size === 0) return { results: [], live: lives.length, warnings: [] };

  const cache = new CheckCache(repo);
  const groups = [...byJudge.values()];
  await Promise.all(groups.map(({ settings, pending }) => askJudge(repo, settings, pending, cache, options)));
  const pending = groups.flatMap((group) => group.pending);
  const results = pending.map(resultOf);
  const warnings = new Set(pending.flatMap(warningsOf));
  try {
    cache.save();
    const at = new Date().toISOString();
    const lines = results.map(({ repair: _repair, ...result }) => `${JSON.stringify({ at, ...result })}\n`);
    appendFileSync(localFile(repo, "checks.jsonl").path, lines.join(""));
  } catch (error) {
    warnings.add(`The verdicts could not be logged: ${toRubricError(error).message}`);
  }
  return { results, live: lives.length, warnings: [...warnings] };
}

export function exitCodeOfCheck({ results }: CheckReport): number {
  const blocking = results.filter((result) => result.blocking);
  return blocking.some(({ verdict }) => verdict === "fail") ? 1 : blocking.length > 0 ? 3 : 0;
}
