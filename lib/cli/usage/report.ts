import { type Command, Option } from "@commander-js/extra-typings";
import { define, type FlagsOf, numberBetween, whenRun } from "../define";
import { SECTIONS } from "../report-section-names";
import { judgeOption, thresholdOption } from "./judge-options";

const declareReport = (program: Command) =>
  define(program, "report <rubric>", {
    does: "print each variant's histogram and figures",
    example: "report visible-assertions --threshold 0.6",
  })
    .addOption(
      new Option("--split <split>", "looking at the holdout is recorded")
        .choices(["tune", "holdout", "all"])
        .default("tune"),
    )
    .addOption(thresholdOption())
    .addOption(judgeOption())
    .option(
      "--baseline <id>",
      "compare with this variant, or @live (default: the live version, else the first variant)",
    )
    .addOption(new Option("--show <sections...>", "also print these figures").choices([...SECTIONS, "all"]))
    .option("--variant <id>", "the variant that --show looks into (default: the leader)")
    .option("--bad-rate <share>", "the share of real code that is bad, from 0 to 1", numberBetween(0, 1))
    .addOption(
      new Option("--observed-rate <share>", "the share of real code that the variant rejects, from 0 to 1")
        .argParser(numberBetween(0, 1))
        .conflicts("badRate"),
    )
    .option("--against-judge <name>", "set this judge's scores beside the rubric's own");
export type ReportFlags = FlagsOf<typeof declareReport>;

export function addReportCommand(program: Command): void {
  whenRun(declareReport(program), async () => (await import("../report")).report);
}
