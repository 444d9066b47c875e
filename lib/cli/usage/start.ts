import { type Command, Option } from "@commander-js/extra-typings";
import { SUBJECT_KINDS } from "@/lib/subjects/kinds";
import { SELECTOR_NAMES } from "@/lib/subjects/selectors";
import { collect, define, type FlagsOf, whenRun } from "../define";

const declareNew = (program: Command) =>
  define(program, "new <name>", {
    does: "start a rubric from a rule of your own; in a terminal, it asks",
    example: 'new errors --statement "The error is logged or thrown again." --select catch',
  })
    .option("--statement <text>", "the rule, in one sentence")
    .addOption(
      new Option("--from <path:line>", "take the sentence from this place, as rules lists it").conflicts(
        "statement",
      ),
    )
    .addOption(new Option("--subject <kind>", "what one judgment is about").choices(SUBJECT_KINDS))
    .option("--select <selector>", `for a node: ${SELECTOR_NAMES.join(", ")}, or an ast-grep pattern`)
    .option("--glob <glob>", "in which files; may be repeated, and ! excludes", collect)
    .addOption(
      new Option(
        "--pass-when <value>",
        "true if the sentence describes good code, false if bad (default with --statement: true)",
      ).choices(["true", "false"]),
    )
    .option("--repair <text>", "what a failed check prints (default: the sentence)");
export type NewFlags = FlagsOf<typeof declareNew>;

const declareRules = (program: Command) =>
  define(program, "rules", {
    does: "list the rules in AGENTS.md and other instruction files",
    example: "rules",
  });

export function addStartCommands(program: Command): void {
  whenRun(declareNew(program), async () => (await import("../new")).newCommand);
  whenRun(declareRules(program), async () => (await import("../rules")).rulesCommand);
}
