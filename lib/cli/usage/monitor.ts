import { Argument, type Command, Option } from "@commander-js/extra-typings";
import { define, type FlagsOf, whenRun, wholeNumber } from "../define";

const declareRejections = (program: Command) =>
  define(program, "rejections [rubric]", {
    does: "print recent rejections as constraints for an agent's next prompt",
    example: "rejections --days 7",
  })
    .option("--days <n>", "how far back", wholeNumber(1, 36_500), 14)
    .option("--limit <n>", "how many", wholeNumber(1, 1_000_000), 20);
export type RejectionsFlags = FlagsOf<typeof declareRejections>;

const declareVerdicts = (program: Command) =>
  define(program, "verdicts [rubric]", {
    does: "list logged verdicts, and what became of each rejection",
    example: "verdicts visible-assertions",
  }).option("--limit <n>", "how many", wholeNumber(1, 1_000_000), 50);
export type VerdictsFlags = FlagsOf<typeof declareVerdicts>;

const declareKeep = (program: Command) =>
  define(program, "keep <verdict>", {
    does: "make a logged verdict's subject a labelled case",
    example: "keep 5d41402abc fail",
  }).addArgument(new Argument("<label>").choices(["pass", "fail"]));

const declareAddLog = (program: Command) =>
  define(program, "add-log <files...>", {
    does: "add check logs that were downloaded from the Action",
    example: "add-log downloads/*/checks.jsonl",
  });

const declareDispute = (program: Command) =>
  define(program, "dispute [rubric] [file-commit-or-verdict]", {
    does: "say that a verdict is wrong (default: the latest rejection)",
    example: 'dispute spec/staff_spec.rb:12 --why "have_section checks a heading"',
  })
    .option("--why <text>", "why we do it this way; required")
    .addOption(new Option("--reason <text>").hideHelp());
export type DisputeFlags = FlagsOf<typeof declareDispute>;

const declareWaive = (program: Command) =>
  define(program, "waive [places...]", {
    does: "let the last check's rejections through, or only those named, on record, where the release allows that",
    example: 'waive src/cart.ts:4 --why "report() logs the error"',
  }).option("--why <text>", "why the rejection is wrong; required");
export type WaiveFlags = FlagsOf<typeof declareWaive>;

const declareDisputes = (program: Command) =>
  define(program, "disputes [rubric]", {
    does: "show how far each dispute got, or move one on",
    example: "disputes --confirm 3f9a1c0b7e21",
  })
    .option("--confirm <case>", "agree with it, which labels and pins its case")
    .option("--overrule <case>", "side with the verdict")
    .option("--adopt <case>", "add a variant that has its proposed line")
    .option("--withdraw <case>", "take it back, with the label and pin if you confirmed it");
export type DisputesFlags = FlagsOf<typeof declareDisputes>;

const declareVerify = (program: Command) =>
  define(program, "verify [rubric]", {
    does: "rescore a live version's evidence past the cache, and fail if it has drifted",
    example: "verify --offline",
  }).option("--offline", "check hashes and evidence alone; ask no judge");
export type VerifyFlags = FlagsOf<typeof declareVerify>;

export function addMonitorCommands(program: Command): void {
  whenRun(declareRejections(program), async () => (await import("../rejections")).rejections);
  whenRun(declareVerdicts(program), async () => (await import("../verdicts")).verdicts);
  whenRun(declareKeep(program), async () => (await import("../verdicts")).keep);
  whenRun(declareAddLog(program), async () => (await import("../verdicts")).addLogs);
  whenRun(declareDispute(program), async () => (await import("../dispute")).dispute);
  whenRun(declareWaive(program), async () => (await import("../waive")).waiveCommand);
  whenRun(declareDisputes(program), async () => (await import("../dispute")).disputes);
  whenRun(declareVerify(program), async () => (await import("../verify")).verify);
}
