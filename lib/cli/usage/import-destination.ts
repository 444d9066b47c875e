import type { Command, OptionValues } from "@commander-js/extra-typings";
import type { FlagsOf } from "../define";

/** Adds the flags that every form of `import` ends with. */
export const withDestination = <Args extends unknown[], Flags extends OptionValues>(
  command: Command<Args, Flags>,
) =>
  command.requiredOption("--set <name>", "the labeled set").option("--dry-run", "show what would be added");
export type DestinationFlags = FlagsOf<typeof withDestination<[], Record<never, never>>>;
