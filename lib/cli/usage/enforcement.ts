import { type Command, Option } from "@commander-js/extra-typings";
import { define, type FlagsOf, numberBetween, whenRun } from "../define";

const declareCheck = (program: Command) =>
  define(program, "check [files...]", {
    does: "judge what is staged, or some files on disk, with the live versions",
    example: "check spec/system/cart_spec.rb",
  })
    .option("--base <ref>", "judge what HEAD adds to this branch, by that branch's rubrics")
    .option("--worktree", "judge all uncommitted work, untracked files too")
    .option("--title <text>", "the change's title")
    .addOption(new Option("--hook <name>", "run as this git hook").choices(["pre-commit", "commit-msg"]))
    .addOption(
      new Option("--format <format>", "github gives annotations")
        .choices(["text", "github", "sarif"])
        .default("text"),
    )
    .option(
      "--timeout <seconds>",
      "the time budget (default: 10, or 120 for the local judge)",
      numberBetween(0.01, 86_400),
    );
export type CheckFlags = FlagsOf<typeof declareCheck>;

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
  whenRun(declareCheck(program), async () => (await import("../check")).checkCommand);
  whenRun(declareRisk(program), async () => (await import("../risk")).riskCommand);
  whenRun(declareGates(program), async () => (await import("../gates")).gatesCommand);
}
