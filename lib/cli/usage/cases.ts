import { Argument, type Command, Option } from "commander";
import { collect, define, wholeNumber } from "../define";

function addImportCommands(program: Command): void {
  const parent = program.command("import").description("add cases to a labeled set");
  const load = () => import("../import");
  const commands = [
    define(
      parent,
      "specs",
      {
        does: "files, tests or comments at a commit",
        example: 'import specs --set ui --subject test --glob "test/system/**"',
      },
      async () => (await load()).importSpecs,
    )
      .addOption(
        new Option("--subject <kind>", "what one case is")
          .choices(["file", "test", "comment"])
          .default("test"),
      )
      .requiredOption("--glob <glob>", "which files; may be repeated, and a leading ! excludes", collect)
      .option("--commit <ref>", "where to read them", "HEAD"),

    define(
      parent,
      "prs [commits-or-prs...]",
      { does: "merged PRs, newest first, or those named", example: "import prs --set merges --limit 200" },
      async () => (await load()).importPrs,
    )
      .option("--limit <n>", "how many", wholeNumber(1, 1_000_000), 100)
      .option("--branch <ref>", "the branch that they were merged into (default: HEAD)"),

    define(
      parent,
      "file <file>",
      { does: "CSV, TSV, JSON or JSONL with a code column", example: "import file cases.csv --set ui" },
      async () => (await load()).importFile,
    ),
  ];
  for (const command of commands) {
    command.requiredOption("--set <name>", "the labeled set").option("--dry-run", "show what would be added");
  }
}

export function addCaseCommands(program: Command): void {
  addImportCommands(program);

  define(
    program,
    "cases <set>",
    { does: "list a set's cases with their ids and labels", example: "cases ui --json" },
    async () => (await import("../cases")).cases,
  );

  define(
    program,
    "label <set> <case>",
    {
      does: "label one case, or withdraw your label",
      example: 'label ui 3f9a1c0b7e21 fail --note "checks only the path"',
    },
    async () => (await import("../label")).label,
  )
    .addArgument(new Argument("<label>").choices(["pass", "fail", "clear"]))
    .option("--note <text>", "why");
}
