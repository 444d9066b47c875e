import { type Command, Option } from "commander";
import { collect, define, wholeNumber } from "../define";

export function defineImportSessions(parent: Command): Command {
  return define(
    parent,
    "sessions [paths...]",
    {
      does: "corrections in transcripts of Claude Code, Codex, Cursor and Aider",
      example: "import sessions --set ui --subject test",
    },
    async () => (await import("../import-sessions")).importSessions,
  )
    .addOption(
      new Option("--subject <kind>", "what one case is (default: what the set's rubric judges)").choices([
        "file",
        "test",
        "comment",
        "change",
      ]),
    )
    .option("--glob <glob>", "which edited files; may be repeated (default: the rubric's)", collect)
    .option("--theme <id>", 'only the corrections of one theme of "rubric census"');
}

export function defineCensus(program: Command): Command {
  return define(
    program,
    "census [paths...]",
    {
      does: "count what people corrected in past coding-agent sessions, by theme",
      example: "census --start tests",
    },
    async () => (await import("../census")).census,
  )
    .option("--examples <n>", "how many to show for each theme", wholeNumber(0, 1_000_000), 3)
    .option("--start <theme>", "start a rubric and its set from a theme")
    .option("--name <name>", "the new rubric's name (default: the theme's)");
}
