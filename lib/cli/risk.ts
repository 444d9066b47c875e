import { RubricError } from "@/lib/base/errors";
import { findNamedChange, SHALLOW_ADVICE } from "@/lib/base/git/find-changes";
import { isShallow } from "@/lib/base/git/repository";
import { formatScore, oneLine } from "@/lib/base/text/format";
import { branchScope } from "@/lib/checks/branch-scope";
import { check } from "@/lib/checks/check";
import { resultLine } from "@/lib/checks/reports/text-report";
import { type Risk, riskOf } from "@/lib/checks/risk";
import { currentRules, rulesAt } from "@/lib/checks/rules";
import { commitScope, type Scope, stagedScope } from "@/lib/checks/scope";
import { waivedRubrics } from "@/lib/checks/waived-rubrics";
import { type CommandOutput, showDownload } from "./output";
import type { RiskFlags } from "./usage/enforcement";

async function scopeOf(repo: string, name: string | undefined, { base, title }: RiskFlags): Promise<Scope> {
  if (name === undefined)
    return base === undefined ? stagedScope(repo, title) : branchScope(repo, base, title);
  const change = await findNamedChange(repo, name);
  if (base !== undefined) return branchScope(repo, base, title, change.commit);
  // At a shallow clone's edge a commit shows no parent, and its diff would be the whole tree.
  if (change.parents.length === 0 && isShallow(repo)) throw new RubricError("input", SHALLOW_ADVICE);
  return commitScope(repo, { ...change, title: title ?? change.title });
}

function verdictLines({ safe, eligible, reasons }: Risk): string[] {
  return [
    `safe ${formatScore(safe)}`,
    eligible ? "eligible" : "needs review",
    ...reasons.map((each) => `  ${oneLine(each)}`),
  ];
}

export async function riskCommand(
  repo: string,
  name: string | undefined,
  flags: RiskFlags,
): Promise<CommandOutput> {
  const scope = await scopeOf(repo, name, flags);
  const rules = flags.base === undefined ? await currentRules(repo) : await rulesAt(repo, flags.base);
  const lives = rules.lives.filter(({ version }) => version.role === "merge");
  const { run, results, warnings } = await check(repo, { ...rules, lives }, scope, {
    // A commit that is named has been made already, so asking about it is only looking.
    trigger: name === undefined ? "risk" : null,
    timeoutSeconds: flags.timeout,
    onDownload: showDownload,
  });
  const risk = riskOf(lives, results, await waivedRubrics(repo, rules.lives, scope));
  if (scope.paths.length === 0)
    risk.reasons = ["The change is empty. Stage something, or give a commit, a PR or --base."];

  const repairs = new Set(results.flatMap(({ repair }) => repair?.trimEnd() ?? []));
  return {
    json: { ...risk, run, results, warnings },
    text: [
      ...results.filter(({ gate }) => gate).map((result) => resultLine(result).trimStart()),
      ...verdictLines(risk),
      ...[...repairs].map((repair) => `\n${repair}`),
    ].join("\n"),
    warnings,
    exitCode: flags.exitCode && !risk.eligible ? 1 : 0,
  };
}
