import "./few-parses";
import { RubricError } from "@/lib/base/errors";
import { check } from "@/lib/checks/check";
import { type CheckReport, exitCodeOfCheck, gateRowsOf } from "@/lib/checks/check-result";
import { annotationsOf } from "@/lib/checks/reports/annotations";
import { githubReport } from "@/lib/checks/reports/github-report";
import { sarifReport } from "@/lib/checks/reports/sarif-report";
import { skippedLines, textReport } from "@/lib/checks/reports/text-report";
import { currentRules, type Rules, rulesAt } from "@/lib/checks/rules";
import { filesScope, type Scope, stagedScope, worktreeScope } from "@/lib/checks/scope";
import { type CommandOutput, showDownload } from "./output";
import type { CheckFlags } from "./usage/check";

async function scopeOf(
  repo: string,
  files: string[],
  { base, worktree, title, hook }: CheckFlags,
): Promise<Scope> {
  const takesFiles = files.length > 0 && hook !== "commit-msg";
  if ([takesFiles, base !== undefined, worktree, hook].filter(Boolean).length > 1) {
    throw new RubricError("input", "Check one thing at a time: named files, --base, --worktree or --hook.");
  }
  if (takesFiles) return filesScope(repo, files);
  if (base !== undefined) return (await import("@/lib/checks/branch-scope")).branchScope(repo, base, title);
  if (worktree) return worktreeScope(repo, { title });
  if (hook !== "commit-msg") return stagedScope(repo, title);
  if (!files[0])
    throw new RubricError("input", 'The commit-msg hook needs the message\'s file. Pass "$1" to it.');
  const written = await (await import("@/lib/checks/message-title")).readMessageFile(repo, files[0]);
  return stagedScope(repo, written.title, written.message);
}

function textOf(report: CheckReport, scope: Scope, { format, hook, base }: CheckFlags): string {
  if (format === "github") return githubReport(annotationsOf(report.results, scope));
  if (format === "sarif") return JSON.stringify(sarifReport(annotationsOf(report.results, scope)), null, 2);
  if (hook && report.results.length === 0) return skippedLines(report.skipped).join("\n");
  if (base !== undefined && report.live === 0)
    return `Nothing to check: no rubric is live on ${base}, where the rules are read.`;
  return textReport(report);
}

function wayPast({ results }: CheckReport, { lives }: Rules): string {
  const allowing = lives.flatMap(({ release, version }) =>
    release.waivers === "allow" ? version.rubric : [],
  );
  const waivable = results.filter(
    ({ rubric, verdict, blocking, gate }) =>
      blocking && verdict === "fail" && !gate && allowing.includes(rubric),
  );
  if (waivable.length === 0) return "";
  return waivable.length === 1
    ? '\nIf that is wrong, a person may let it through, on record: rubric waive --why "..."'
    : '\nIf one is wrong, a person may let it through, on record: rubric waive FILE:LINE --why "..."';
}

export async function checkCommand(repo: string, files: string[], flags: CheckFlags): Promise<CommandOutput> {
  const scope = await scopeOf(repo, files, flags);
  const rules = flags.base === undefined ? await currentRules(repo) : await rulesAt(repo, flags.base);
  const report = await check(repo, rules, scope, {
    trigger: flags.hook ? "hook" : "command",
    hook: flags.hook,
    timeoutSeconds: flags.timeout,
    onDownload: showDownload,
  });
  return {
    json: { ...report, gates: gateRowsOf(report.results) },
    text: textOf(report, scope, flags) + (flags.format === "text" ? wayPast(report, rules) : ""),
    warnings: [
      ...report.warnings,
      ...(flags.format === "github" || flags.format === "sarif" ? skippedLines(report.skipped) : []),
    ],
    exitCode: exitCodeOfCheck(report),
  };
}
