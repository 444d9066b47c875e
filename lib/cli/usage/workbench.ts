import type { Command } from "commander";
import { define, wholeNumber } from "../define";

export function addWorkbenchCommands(program: Command): void {
  define(
    program,
    "open",
    { does: "serve the workbench on this machine", example: "open --repo ~/code/shop" },
    async () => (await import("../open")).open,
  )
    .option(
      "--port <n>",
      "the port; 0 for any free one (default: 4747, or a free one)",
      wholeNumber(0, 65_535),
    )
    .option("--no-browser", "do not open a browser");

  define(
    program,
    "init [name]",
    {
      does: "start a rubric from a template, with globs fitted to the repository",
      example: "init --template safe-to-merge",
    },
    async () => (await import("../init")).init,
  )
    .option("--template <name>", "which template (default: visible-assertions)")
    .option("--no-examples", "leave out the template's model-labelled example cases");

  define(
    program,
    "judges",
    { does: "list the judges, or test one", example: "judges --test ollama" },
    async () => (await import("../judges")).judges,
  ).option("--test [name]", "ask a judge about built-in examples (default: the default judge)");
}
