import { mkdtempSync, writeFileSync } from "node:fs";
import { tmpdir } from "node:os";
import { join } from "node:path";
import * as core from "@actions/core";
import { findRepository } from "@/lib/base/git/repository";
import { runFromCopy } from "@/lib/base/package-files";
import { branchScope } from "@/lib/checks/branch-scope";
import { check } from "@/lib/checks/check";
import { LOG_FILE } from "@/lib/checks/check-log";
import { type CheckReport, exitCodeOfCheck } from "@/lib/checks/check-result";
import { annotationsOf } from "@/lib/checks/reports/annotations";
import { githubReport } from "@/lib/checks/reports/github-report";
import { skippedLines, textReport } from "@/lib/checks/reports/text-report";
import { type Risk, riskOf } from "@/lib/checks/risk";
import { type Rules, rulesAt } from "@/lib/checks/rules";
import type { Scope } from "@/lib/checks/scope";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import { type ActionOutcome, verdictOf } from "./outcome";
import { asLog } from "./plain-text";
import { keepComment } from "./pr-comment";
import { type ProposedChange, readEvent } from "./read-event";
import { readInputs } from "./read-inputs";
import { COMMENT_BYTES, markdownOf, SUMMARY_BYTES, writeSummary } from "./summary";

const temporaryFolder = () => process.env.RUNNER_TEMP || tmpdir();

function emptyReasonOf({ live, results }: CheckReport, base: string): string {
  if (live === 0)
    return `No rubric is live on the base commit (${base.slice(0, 9)}) yet. Rubrics are read from there, so one that this change adds applies once it is merged.`;
  return results.length > 0
    ? "Only rubrics in shadow apply. Their verdicts are in the check log."
    : "No live rubric applies to this change.";
}

function outcomeOf(report: CheckReport, risk: Risk, { base, withoutSecrets }: ProposedChange): ActionOutcome {
  const results = report.results.filter(({ mode }) => mode !== "shadow");
  const lacksKey = results.some(({ error }) => error?.includes("needs a key"));
  const keyAdvice =
    withoutSecrets ??
    'Add the judge\'s key as a repository secret, and pass it under "env:" in the workflow.';
  return {
    results,
    emptyReason: emptyReasonOf(report, base),
    risk: risk.rubrics.some(({ mode }) => mode !== "shadow") ? risk : undefined,
    warnings: [
      ...report.warnings,
      ...skippedLines(report.skipped),
      ...(lacksKey ? [`Not checked. ${keyAdvice}`] : []),
    ],
  };
}

function show(outcome: ActionOutcome, report: CheckReport, scope: Scope): void {
  const { results, emptyReason, warnings } = outcome;
  if (report.live === 0) core.notice(emptyReason);
  else core.info(results.length === 0 ? emptyReason : asLog(textReport({ ...report, skipped: [] })));
  // GitHub shows ten warnings a step, so those about the whole run go first.
  for (const warning of warnings) core.warning(warning);
  const annotations = annotationsOf(results, scope);
  if (annotations.length > 0) core.info(githubReport(annotations));
  writeSummary(markdownOf(outcome, SUMMARY_BYTES));
}

function saveLog(lines: string[]): string {
  if (lines.length === 0) return "";
  const path = join(mkdtempSync(join(temporaryFolder(), "rubric-log-")), LOG_FILE);
  writeFileSync(path, lines.join(""));
  return path;
}

function didLocalJudgeScore({ lives }: Rules, { results }: CheckReport): boolean {
  return lives.some(({ version: { rubric, judge, challenge } }) =>
    results.some(
      (result) =>
        result.rubric === rubric &&
        ((judge && capabilitiesOf(judge).isEmbedded && result.score !== null) ||
          (challenge &&
            capabilitiesOf(challenge.judge).isEmbedded &&
            typeof result.challenge?.score === "number")),
    ),
  );
}

function leaveAlone(): void {
  core.notice("This pull request is merged or closed, so there is nothing to check.");
  core.setOutput("verdict", "none");
  core.setOutput("eligible", false);
}

/** `folder` is the action's own. */
export async function runAction(folder: string): Promise<void> {
  const { comment, token, timeoutSeconds } = readInputs();
  process.env.RUBRIC_CACHE_DIR ||= join(temporaryFolder(), "rubric-cache");
  runFromCopy(folder);

  const repo = findRepository(process.env.GITHUB_WORKSPACE || ".");
  const change = await readEvent(repo, token);
  if (!change) return leaveAlone();
  const rules = await rulesAt(repo, change.base);
  const scope = await branchScope(repo, change.base, change.title, change.tip);

  const log: string[] = [];
  const report = await check(repo, rules, scope, {
    trigger: "action",
    pr: change.number,
    timeoutSeconds,
    onLog: (lines) => void log.push(lines),
  });
  const risk = riskOf(rules.lives, report.results);
  const outcome = outcomeOf(report, risk, change);

  core.setOutput("verdict", verdictOf(outcome));
  core.setOutput("safe", risk.safe ?? "");
  // Another job may merge on this, and a release in shadow must change nothing.
  core.setOutput("eligible", risk.eligible && risk.rubrics.every(({ mode }) => mode !== "shadow"));
  core.setOutput("log", saveLog(log));
  core.setOutput("cacheable", didLocalJudgeScore(rules, report));
  if (comment && change.number !== undefined) {
    const isNews = outcome.risk !== undefined || !["pass", "none"].includes(verdictOf(outcome));
    const markdown = markdownOf(outcome, COMMENT_BYTES);
    const warning = await keepComment({ token, number: change.number, markdown, isNews });
    if (warning) outcome.warnings.push(warning);
  }
  show(outcome, report, scope);
  process.exitCode = exitCodeOfCheck(report);
}
