import { RubricError } from "@/lib/base/errors";
import { changeOf } from "@/lib/base/git/find-changes";
import { walkMainline } from "@/lib/base/git/history";
import { isShallow, requireCommit } from "@/lib/base/git/repository";
import { listVersionNumbers, liveVersionOf, readVersion } from "@/lib/rubrics/versions";
import type { BudgetOptions } from "@/lib/scoring/score-calibrated";
import { check } from "./check";
import type { CheckResult, Verdict } from "./check-result";
import { rulesOnDisk } from "./rules";
import { commitScope } from "./scope";

/** Nobody's commit is waiting, so a slow judge gets its time. */
const SECONDS_A_COMMIT = 300;

export interface PreviewedCommit {
  commit: string;
  title: string;
  author: string;
  date: string;
  /** The worst of its results; null where the version does not apply. */
  verdict: Verdict | null;
  results: CheckResult[];
}

export interface Preview {
  rubric: string;
  version: number;
  commits: PreviewedCommit[];
  warnings: string[];
}

export interface PreviewOptions extends BudgetOptions {
  /** By default, the newest. */
  version?: number;
  commits: number;
  onProgress?: (progress: { done: number; total: number }) => void;
}

/** What a version would have said of the mainline's last commits. It logs nothing and runs no command. */
export async function previewVersion(
  repo: string,
  rubric: string,
  options: PreviewOptions,
): Promise<Preview> {
  const version = options.version ?? listVersionNumbers(repo, rubric).at(-1);
  if (version === undefined)
    throw new RubricError(
      "not-found",
      `Rubric "${rubric}" has no version. Make one with "rubric publish --mode shadow".`,
    );
  const rules = rulesOnDisk(repo, [
    liveVersionOf(readVersion(repo, rubric, version), { version, mode: "enforce", unchecked: "allow" }),
  ]);
  const commits: PreviewedCommit[] = [];
  const warnings = new Set<string>();
  for await (const found of walkMainline(repo, requireCommit(repo, "HEAD"))) {
    if (commits.length >= options.commits || (found.parents.length === 0 && isShallow(repo))) break;
    options.onProgress?.({ done: commits.length, total: options.commits });
    const change = changeOf(found);
    const report = await check(repo, rules, await commitScope(repo, change), {
      timeoutSeconds: SECONDS_A_COMMIT,
      ...options,
      trigger: null,
      mayRunCommands: false,
    });
    options.signal?.throwIfAborted();
    const { commit, title, author, date } = change;
    const verdict = (["fail", "advisory", "unchecked", "pass"] as const).find((each) =>
      report.results.some((result) => result.verdict === each),
    );
    commits.push({ commit, title, author, date, verdict: verdict ?? null, results: report.results });
    for (const warning of report.warnings) warnings.add(warning);
  }
  return { rubric, version, commits, warnings: [...warnings] };
}
