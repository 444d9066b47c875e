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

export function addCheckCommand(program: Command): void {
  whenRun(declareCheck(program), async () => (await import("../check")).checkCommand);
}
