import type { Command } from "@commander-js/extra-typings";
import { collect, define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { withDestination, withSubject } from "./import-destination";

const declareImportSpecs = (parent: Command) =>
  withDestination(
    withSubject(
      define(parent, "specs", {
        does: "the code at a commit, or the hunks and messages of the last commits",
        example: 'import specs --set ui --subject test --glob "test/system/**"',
      }),
      "what the set's rubric judges, else test",
    )
      .option("--glob <glob>", "which files; may be repeated, and a leading ! excludes", collect)
      .option("--commit <ref>", "where to read them", "HEAD")
      .option("--no-presume-good", "leave what was committed unlabelled")
      .option("--earlier", "add earlier forms of tests that were later strengthened, as a suggested fail")
      .option("--mutants", "add each test without its content assertions, labelled fail")
      .option("--assertion <name>", "a helper of yours that checks content; may be repeated", collect)
      .option("--no-deleted", "leave out comments that were later deleted")
      .option(
        "--depth <n>",
        "how many commits to read (default: 200 for hunks, messages and changes, else 1000)",
        wholeNumber(1, 1_000_000),
      )
      .option(
        "--sample <n>",
        "take only this many, chosen by the seed (default: all, but 500 from commits)",
        wholeNumber(1, 1_000_000),
      )
      .option("--seed <text>", "the same seed gives the same sample", "1"),
  );
export type ImportSpecsFlags = FlagsOf<typeof declareImportSpecs>;

export function addImportSpecsCommand(parent: Command): void {
  whenRun(declareImportSpecs(parent), async () => (await import("../import-specs")).importSpecs);
}
