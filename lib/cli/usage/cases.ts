import { type Command, Option } from "commander";
import { collect, define } from "../define";

function withConditions(command: Command): Command {
  return command
    .option("--only <glob>", "every file of the case matches; may be repeated", collect)
    .option("--touches <glob>", "some file of the case matches; may be repeated", collect)
    .option("--author <name>", "the author's name holds this")
    .option("--matches <pattern>", "the code matches this regular expression");
}

const choice = (flags: string, about: string, choices: string) =>
  new Option(flags, about).choices(choices.split(" "));

export function addCaseCommands(program: Command): void {
  withConditions(
    define(
      program,
      "cases <set>",
      {
        does: "list a set's cases with their ids and labels",
        example: "cases ui --queue --search have_section",
      },
      async () => (await import("../cases")).cases,
    ),
  )
    .option("--search <words>", "holding all of these words")
    .addOption(choice("--label <label>", "with this label", "pass fail none suggested"))
    .addOption(
      choice("--source <source>", "labelled by this source", "person file revert rule review history model"),
    )
    .addOption(choice("--split <split>", "in this split", "tune holdout"))
    .addOption(choice("--origin <kind>", "from this kind of origin", "spec pr session file check mutant"))
    .option("--queue", "those that wait for a person, the most useful first");

  withConditions(
    define(
      program,
      "label <set> [cases-then-label...]",
      {
        does: "label cases pass or fail, by id or by rule; clear withdraws a label",
        example: 'label merges pass --only "test/**" --dry-run',
      },
      async () => (await import("../label")).labelCommand,
    ),
  )
    .usage("<set> [case...] pass|fail|clear [options]")
    .option("--rule <name>", "a ready rule, or merge-risk for all of them; may be repeated", collect)
    .option("--dry-run", "show what a rule would label")
    .option("--note <text>", "why")
    .option("--pin", "this case must never regress")
    .option("--no-pin", "take the pin away");

  define(
    program,
    "set <set>",
    { does: "show a set's balance, label sources, duplicates, disagreements and needs", example: "set ui" },
    async () => (await import("../set")).setCommand,
  );
}
