import { type Command, Option } from "commander";
import { define } from "../define";
import { judgeOption, thresholdOption } from "./tuning";

export function addReportCommand(program: Command): void {
  define(
    program,
    "report <rubric>",
    {
      does: "print each variant's histogram and figures",
      example: "report visible-assertions --threshold 0.6",
    },
    async () => (await import("../report")).report,
  )
    .addOption(
      new Option("--split <split>", "looking at the holdout is recorded")
        .choices(["tune", "holdout", "all"])
        .default("tune"),
    )
    .addOption(thresholdOption())
    .addOption(judgeOption());
}
