import type { Command } from "@commander-js/extra-typings";
import { define, type FlagsOf, whenRun, wholeNumber } from "../define";

const declareOpen = (program: Command) =>
  define(program, "open", { does: "serve the workbench on this machine", example: "open --repo ~/code/shop" })
    .option(
      "--port <n>",
      "the port; 0 for any free one (default: 4747, or a free one)",
      wholeNumber(0, 65_535),
    )
    .option("--no-browser", "do not open a browser");
export type OpenFlags = FlagsOf<typeof declareOpen>;

const declareInit = (program: Command) =>
  define(program, "init [name]", {
    does: "start a rubric from a template, with globs fitted to the repository",
    example: "init --template safe-to-merge",
  })
    .option("--template <name>", "which template (default: visible-assertions)")
    .option("--no-examples", "leave out the template's model-labelled example cases");
export type InitFlags = FlagsOf<typeof declareInit>;

export function addWorkbenchCommands(program: Command): void {
  whenRun(declareOpen(program), async () => (await import("../open")).open);
  whenRun(declareInit(program), async () => (await import("../init")).init);
}
