import { type Command, Option } from "commander";
import { define } from "../define";

export function addExportCommand(program: Command): void {
  define(
    program,
    "export <set>",
    { does: "write a set's cases, labels and scores as CSV or JSONL", example: "export ui --out ui.csv" },
    async () => (await import("../export")).exportCommand,
  )
    .addOption(
      new Option("--format <format>", "default: by the name of --out, else csv").choices(["csv", "jsonl"]),
    )
    .option("--rubric <name>", "only this rubric's scores (default: every rubric that uses the set)")
    .option("--holdout", "include holdout scores, which is recorded as an opening")
    .option("--out <file>", "where to write it (default: standard output)");
}
