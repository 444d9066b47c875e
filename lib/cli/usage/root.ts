import { Command } from "@commander-js/extra-typings";
import manifest from "@/package.json";

/** `rubric` with its own flags, and no command yet. */
export function newProgram(): Command {
  return (
    new Command("rubric")
      .description(manifest.description)
      // Not --version, which `release` needs for itself.
      .version(manifest.version, "-V", "print the version")
      .option("--repo <dir>", "the repository (default: the one that holds the current folder)")
      .option("--json", "print one JSON document")
      // Names alone: with its arguments, the longest would leave no room for the descriptions.
      .configureHelp({ showGlobalOptions: true, subcommandTerm: (command) => command.name() })
      .exitOverride()
  );
}
