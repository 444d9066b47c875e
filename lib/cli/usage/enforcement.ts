import type { Command } from "@commander-js/extra-typings";
import { define, type FlagsOf, numberBetween, whenRun } from "../define";

const declareRisk = (program: Command) =>
  define(program, "risk [commit-or-pr]", {
    does: "say whether a change may be merged unread: gates, then one number",
    example: "risk --base main",
  })
    .option("--base <ref>", "weigh what HEAD, or the commit, adds to this branch, by that branch's rubrics")
    .option("--title <text>", "the change's title")
    .option("--timeout <seconds>", "the judge's time budget, as for check", numberBetween(0.01, 86_400))
    .option("--exit-code", "exit with 1 when it needs review");
export type RiskFlags = FlagsOf<typeof declareRisk>;

const declareGates = (program: Command) =>
  define(program, "gates <rubric> [files-commits-or-prs...]", {
    does: "apply a draft's gates to the imported PRs, or try them on what is named",
    example: "gates safe-to-merge",
  }).option("--staged", "try them on what is staged");
export type GatesFlags = FlagsOf<typeof declareGates>;

export function addEnforcementCommands(program: Command): void {
  whenRun(declareRisk(program), async () => (await import("../risk")).riskCommand);
  whenRun(declareGates(program), async () => (await import("../gates")).gatesCommand);
}
