import type { Command } from "commander";
import { define } from "../define";

export function defineImportFile(parent: Command): Command {
  return define(
    parent,
    "file <file>",
    { does: "CSV, TSV, JSON or JSONL with a code column", example: "import file cases.csv --set ui" },
    async () => (await import("../import-file")).importFile,
  );
}
