import { type Command, Option } from "commander";
import { collect, define } from "../define";

export function defineImportSpecs(parent: Command): Command {
  return define(
    parent,
    "specs",
    {
      does: "files, tests or comments at a commit",
      example: 'import specs --set ui --subject test --glob "test/system/**"',
    },
    async () => (await import("../import-specs")).importSpecs,
  )
    .addOption(
      new Option("--subject <kind>", "what one case is").choices(["file", "test", "comment"]).default("test"),
    )
    .requiredOption("--glob <glob>", "which files; may be repeated, and a leading ! excludes", collect)
    .option("--commit <ref>", "where to read them", "HEAD");
}
