import { type CheckOptions, check } from "../check";
import type { CheckReport, CheckResult, SkippedFile } from "../check-result";
import type { Rules } from "../rules";
import type { Scope } from "../scope";

const subjectOf = ({ rubric, version, path, line, headline }: CheckResult) =>
  JSON.stringify([rubric, version, path, line, headline]);
const outcomeOf = (result: CheckResult) => `${result.verdict} ${result.mode} ${subjectOf(result)}`;

/** The judge gave no score, and may give one later. A file that cannot be read has no headline, and will be no better. */
export function isOutage({ verdict, gate, headline }: CheckResult): boolean {
  return verdict === "unchecked" && !gate && headline !== "";
}

/** Checks by each set of rules. A version is in two of them when its judge's settings have changed. */
export async function checkAll(
  repo: string,
  inForce: readonly Rules[],
  scope: Scope,
  options: Pick<CheckOptions, "signal" | "readWaivers">,
): Promise<Pick<CheckReport, "results" | "skipped" | "warnings">> {
  let results: CheckResult[] = [];
  const skipped = new Map<string, SkippedFile>();
  const warnings: string[] = [];
  for (const rules of inForce) {
    const report = await check(repo, rules, scope, { trigger: "agent", ...options });
    // A judge that has moved is not down, if it answers at its new address.
    const answered = new Set(report.results.filter((result) => !isOutage(result)).map(subjectOf));
    const said = new Set(results.map(outcomeOf));
    results = [
      ...results.filter((result) => !isOutage(result) || !answered.has(subjectOf(result))),
      ...report.results.filter((result) => !said.has(outcomeOf(result))),
    ];
    for (const file of report.skipped.filter(({ mode }) => mode !== "shadow"))
      skipped.set(`${file.rubric} ${file.path}`, file);
    warnings.push(...report.warnings);
  }
  return { results, skipped: [...skipped.values()], warnings };
}
