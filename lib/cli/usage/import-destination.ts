import { type Command, Option, type OptionValues } from "@commander-js/extra-typings";
import { SUBJECT_KINDS } from "@/lib/subjects/kinds";
import { SELECTOR_NAMES, selectorOf } from "@/lib/subjects/selectors";
import type { FlagsOf } from "../define";

/** Adds the flags that every form of `import` ends with. */
export const withDestination = <Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
) =>
  command
    .option("--set <name>", "the labeled set (default: the rubric's)")
    .option("--dry-run", "show what would be added")
    .hook("preAction", (parsed) => {
      if ((parsed.getOptionValue("set") ?? parsed.getOptionValue("rubric")) === undefined)
        parsed.error("error: required option '--set <name>' or '--rubric <name>' not specified");
    });

/** Adds the flags that say what one case is. */
export const withSubject = <Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
  usual: string,
) =>
  command
    .option("--rubric <name>", "take the set, the subject and the files from this rubric; other flags win")
    .addOption(new Option("--subject <kind>", `what one case is (default: ${usual})`).choices(SUBJECT_KINDS))
    .option(
      "--select <selector>",
      `which nodes: ${SELECTOR_NAMES.join(", ")}, or an ast-grep pattern`,
      selectorOf,
    );

export type DestinationFlags = FlagsOf<typeof withDestination<[], Record<never, never>>> & {
  rubric?: string;
};
