import type { Command } from "commander";
import { withExample } from "../define";
import { defineImportFile } from "./import-file";
import { defineImportPrs } from "./import-prs";
import { defineCensus, defineImportSessions } from "./import-sessions";
import { defineImportSpecs } from "./import-specs";

export function addImportCommands(program: Command): void {
  const parent = program.command("import").description("add cases to a labeled set");
  withExample(parent, "import prs --set merges --limit 200");
  for (const defineForm of [defineImportSpecs, defineImportPrs, defineImportSessions, defineImportFile]) {
    defineForm(parent)
      .requiredOption("--set <name>", "the labeled set")
      .option("--dry-run", "show what would be added");
  }
  defineCensus(program);
}
