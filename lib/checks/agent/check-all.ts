import { check } from "../check";
import type { CheckReport, CheckResult } from "../check-result";
import type { Rules } from "../rules";
import type { Scope } from "../scope";

const subjectOf = ({ rubric, version, path, line, headline }: CheckResult) =>
  JSON.stringify([rubric, version, path, line, headline]);
const outcomeOf = (result: CheckResult) => `${result.verdict} ${result.mode} ${subjectOf(result)}`;
const isOutage = ({ verdict, gate }: CheckResult) => verdict === "unchecked" && !gate;

/** Checks by each set of rules. A version is in two of them when its judge's settings have changed. */
export async function checkAll(
  repo: string,
  inForce: readonly Rules[],
  scope: Scope,
  signal: AbortSignal,
): Promise<Pick<CheckReport, "results" | "warnings">> {
  let results: CheckResult[] = [];
  const warnings: string[] = [];
  for (const rules of inForce) {
    const report = await check(repo, rules, scope, { trigger: "agent", signal });
    // A judge that has moved is not down, if it answers at its new address.
    const answered = new Set(report.results.filter((result) => !isOutage(result)).map(subjectOf));
    const said = new Set(results.map(outcomeOf));
    results = [
      ...results.filter((result) => !isOutage(result) || !answered.has(subjectOf(result))),
      ...report.results.filter((result) => !said.has(outcomeOf(result))),
    ];
    warnings.push(...report.warnings);
  }
  return { results, warnings };
}
