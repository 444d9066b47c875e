import type { Command } from "@commander-js/extra-typings";
import { collect, define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { withDestination, withSubject } from "./import-destination";

const declareImportSessions = (parent: Command) =>
  withDestination(
    withSubject(
      define(parent, "sessions [paths...]", {
        does: "corrections in transcripts of Claude Code, Codex, Cursor and Aider",
        example: "import sessions --set ui --subject test",
      }),
      "what the set's rubric judges",
    )
      .option("--glob <glob>", "which edited files; may be repeated (default: the rubric's)", collect)
      .option("--theme <id>", 'only the corrections of one theme of "rubric census"'),
  );
export type ImportSessionsFlags = FlagsOf<typeof declareImportSessions>;

const declareCensus = (program: Command) =>
  define(program, "census [paths...]", {
    does: "count what people corrected in past coding-agent sessions, by theme",
    example: "census --start tests",
  })
    .option("--examples <n>", "how many to show for each theme", wholeNumber(0, 1_000_000), 3)
    .option("--start <theme>", "start a rubric and its set from a theme")
    .option("--name <name>", "the new rubric's name (default: the theme's)");
export type CensusFlags = FlagsOf<typeof declareCensus>;

export function addImportSessionsCommand(parent: Command): void {
  whenRun(declareImportSessions(parent), async () => (await import("../import-sessions")).importSessions);
}

export function addCensusCommand(program: Command): void {
  whenRun(declareCensus(program), async () => (await import("../census")).census);
}
