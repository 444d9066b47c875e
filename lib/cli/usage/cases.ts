import { Argument, type Command, Option, type OptionValues } from "@commander-js/extra-typings";
import { collect, define, type FlagsOf, whenRun, wholeNumber } from "../define";

function withConditions<Args extends unknown[], Flags extends OptionValues>(command: Command<Args, Flags>) {
  return command
    .option("--only <glob>", "every file of the case matches; may be repeated", collect)
    .option("--touches <glob>", "some file of the case matches; may be repeated", collect)
    .option("--author <name>", "the author's name holds this")
    .option("--matches <pattern>", "the code matches this regular expression");
}

const declareCases = (program: Command) =>
  withConditions(
    define(program, "cases <set>", {
      does: "list a set's cases with their ids and labels",
      example: "cases ui --queue --limit 10",
    }),
  )
    .option("--search <words>", "holding all of these words")
    .addOption(
      new Option("--label <label>", "with this label").choices(["pass", "fail", "none", "suggested"]),
    )
    .addOption(
      new Option("--source <source>", "labelled by this source").choices([
        "person",
        "file",
        "revert",
        "rule",
        "review",
        "history",
        "model",
      ]),
    )
    .addOption(new Option("--split <split>", "in this split").choices(["tune", "holdout"]))
    .addOption(
      new Option("--origin <kind>", "from this kind of origin").choices([
        "spec",
        "pr",
        "session",
        "file",
        "check",
        "mutant",
      ]),
    )
    .option("--queue", "those that wait for a label, the most useful first")
    .option("--limit <n>", "only the first of them, each with its code", wholeNumber(1, 1_000_000));
export type CasesFlags = FlagsOf<typeof declareCases>;

const declareLabel = (program: Command) =>
  withConditions(
    define(program, "label <set> [cases-then-label...]", {
      does: "label cases pass or fail, by id or by rule; clear withdraws a label",
      example: 'label merges pass --only "test/**" --dry-run',
    }),
  )
    .usage("<set> [case...] pass|fail|clear [options]")
    .option("--rule <name>", "a ready rule, or merge-risk for all of them; may be repeated", collect)
    .option("--dry-run", "show what a rule would label")
    .option("--note <text>", "why")
    .option("--model <name>", "this model gave the label, and not a person")
    .option("--pin", "this case must never regress")
    .option("--no-pin", "take the pin away");
export type LabelFlags = FlagsOf<typeof declareLabel>;

const declareSet = (program: Command) =>
  define(program, "set <set>", {
    does: "show a set's balance, label sources, duplicates, disagreements and needs",
    example: "set ui",
  });

const declareUndo = (program: Command) =>
  define(program, "undo <set>", {
    does: "take back your last import, label, rule or removal",
    example: "undo ui --dry-run",
  })
    .option("--dry-run", "only say what that would be")
    .addOption(new Option("--redo", "take back your last undo instead").conflicts("dryRun"));
export type UndoFlags = FlagsOf<typeof declareUndo>;

const declareRemove = (program: Command) =>
  define(program, "remove <set> [cases...]", {
    does: "take cases out of a set, or all of them, which undo takes back; or delete a rubric",
    example: "remove ui 3f9a1c0b7e21",
  })
    .option("--purge", "delete them for good, as for a secret, or with no case the whole set; asks first")
    .option("--rubric", "delete the rubric of that name instead, and keep its sets; asks first")
    .option("--yes", "with --purge or --rubric, do not ask");
export type RemoveFlags = FlagsOf<typeof declareRemove>;

const declareRename = (program: Command) =>
  define(program, "rename", {
    does: "rename a rubric or a set, while no version names it",
    example: "rename rubric errors swallowed-errors",
  })
    .addArgument(new Argument("<what>").choices(["rubric", "set"]))
    .argument("<name>")
    .argument("<new-name>");

export function addCaseCommands(program: Command): void {
  whenRun(declareCases(program), async () => (await import("../cases")).cases);
  whenRun(declareLabel(program), async () => (await import("../label")).labelCommand);
  whenRun(declareUndo(program), async () => (await import("../undo")).undoCommand);
  whenRun(declareRemove(program), async () => (await import("../remove")).removeCommand);
  whenRun(declareRename(program), async () => (await import("../rename")).renameCommand);
  whenRun(declareSet(program), async () => (await import("../set")).setCommand);
}
