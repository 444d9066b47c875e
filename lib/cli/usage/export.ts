import { type Command, Option } from "@commander-js/extra-typings";
import { define, type FlagsOf, whenRun } from "../define";

const declareExport = (program: Command) =>
  define(program, "export <set>", {
    does: "write a set's cases, labels and scores as CSV or JSONL",
    example: "export ui --out ui.csv",
  })
    .addOption(
      new Option("--format <format>", "default: by the name of --out, else csv").choices(["csv", "jsonl"]),
    )
    .option("--rubric <name>", "only this rubric's scores (default: every rubric that uses the set)")
    .option("--holdout", "include holdout scores, which is recorded as an opening")
    .option("--out <file>", "where to write it (default: standard output)");
export type ExportFlags = FlagsOf<typeof declareExport>;

export function addExportCommand(program: Command): void {
  whenRun(declareExport(program), async () => (await import("../export")).exportCommand);
}
