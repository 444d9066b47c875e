import { type Command, Option } from "commander";
import { define, numberBetween, wholeNumber } from "../define";
import { judgeOption, thresholdOption } from "./tuning";

const modeOption = (): Option =>
  new Option("--mode <mode>", "shadow logs, warn prints, enforce rejects").choices([
    "shadow",
    "warn",
    "enforce",
  ]);

export function addEnforcementCommands(program: Command): void {
  define(
    program,
    "publish <rubric>",
    {
      does: "write the next version with its evidence, and release it",
      example: "publish visible-assertions --variant team-helpers",
    },
    async () => (await import("../publish")).publishRubric,
  )
    .requiredOption("--variant <id>", "the wording to publish")
    .addOption(thresholdOption())
    .addOption(modeOption())
    .addOption(judgeOption())
    .option("--reason <text>", "why; it is recorded, and overrides objections");

  define(
    program,
    "release <rubric>",
    { does: "promote, roll back or renew", example: "release visible-assertions --version 1 --mode warn" },
    async () => (await import("../release")).release,
  )
    .option("--version <n>", "the version to make live", (text) =>
      wholeNumber(1, 1_000_000)(text.replace(/^v/, "")),
    )
    .addOption(modeOption())
    .option("--expires <date>", "the last day in force, as 2027-03-31")
    .addOption(
      new Option("--unchecked <policy>", "what to do when the judge gives no score").choices([
        "allow",
        "block",
      ]),
    );

  define(
    program,
    "check [files...]",
    {
      does: "judge what is staged, or some files on disk, with the live versions",
      example: "check spec/system/cart_spec.rb",
    },
    async () => (await import("../check")).checkCommand,
  ).option(
    "--timeout <seconds>",
    "the time budget (default: 10, or 120 for the local judge)",
    numberBetween(0.01, 86_400),
  );
}
