import type { Command } from "@commander-js/extra-typings";
import { withExample } from "../define";
import { addImportFileCommand } from "./import-file";
import { addImportPrsCommand } from "./import-prs";
import { addCensusCommand, addImportSessionsCommand } from "./import-sessions";
import { addImportSpecsCommand } from "./import-specs";

export function addImportCommands(program: Command): void {
  const parent = program.command("import").description("add cases to a labeled set");
  withExample(parent, "import prs --set merges --limit 200");
  addImportSpecsCommand(parent);
  addImportPrsCommand(parent);
  addImportSessionsCommand(parent);
  addImportFileCommand(parent);
  addCensusCommand(program);
}
