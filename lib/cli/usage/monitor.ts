import { Argument, type Command, Option } from "commander";
import { define, wholeNumber } from "../define";

export function addMonitorCommands(program: Command): void {
  define(
    program,
    "rejections [rubric]",
    {
      does: "print recent rejections as constraints for an agent's next prompt",
      example: "rejections --days 7",
    },
    async () => (await import("../rejections")).rejections,
  )
    .option("--days <n>", "how far back", wholeNumber(1, 36_500), 14)
    .option("--limit <n>", "how many", wholeNumber(1, 1_000_000), 20);

  define(
    program,
    "verdicts [rubric]",
    {
      does: "list logged verdicts, and what became of each rejection",
      example: "verdicts visible-assertions",
    },
    async () => (await import("../verdicts")).verdicts,
  ).option("--limit <n>", "how many", wholeNumber(1, 1_000_000), 50);

  define(
    program,
    "keep <verdict>",
    { does: "make a logged verdict's subject a labelled case", example: "keep 5d41402abc fail" },
    async () => (await import("../verdicts")).keep,
  ).addArgument(new Argument("<label>").choices(["pass", "fail"]));

  define(
    program,
    "add-log <files...>",
    {
      does: "add check logs that were downloaded from the Action",
      example: "add-log downloads/*/checks.jsonl",
    },
    async () => (await import("../verdicts")).addLogs,
  );

  define(
    program,
    "dispute [rubric] [file-commit-or-verdict]",
    {
      does: "say that a verdict is wrong (default: the latest rejection)",
      example: 'dispute spec/staff_spec.rb:12 --why "have_section checks a heading"',
    },
    async () => (await import("../dispute")).dispute,
  )
    .option("--why <text>", "why we do it this way; required")
    .addOption(new Option("--reason <text>").hideHelp());

  define(
    program,
    "disputes [rubric]",
    { does: "show how far each dispute got, or move one on", example: "disputes --confirm 3f9a1c0b7e21" },
    async () => (await import("../dispute")).disputes,
  )
    .option("--confirm <case>", "agree with it, which labels and pins its case")
    .option("--overrule <case>", "side with the verdict")
    .option("--adopt <case>", "add a variant that has its proposed line");

  define(
    program,
    "verify [rubric]",
    {
      does: "rescore a live version's evidence past the cache, and fail if it has drifted",
      example: "verify --offline",
    },
    async () => (await import("../verify")).verify,
  ).option("--offline", "check hashes and evidence alone; ask no judge");
}
