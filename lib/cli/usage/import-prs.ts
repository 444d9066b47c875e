import type { Command } from "commander";
import { define, wholeNumber } from "../define";

export function defineImportPrs(parent: Command): Command {
  return define(
    parent,
    "prs [commits-or-prs...]",
    { does: "merged PRs, newest first, or those named", example: "import prs --set merges --limit 200" },
    async () => (await import("../import-prs")).importPrs,
  )
    .option("--limit <n>", "how many", wholeNumber(1, 1_000_000), 100)
    .option("--branch <ref>", "the branch that they were merged into (default: HEAD)");
}
