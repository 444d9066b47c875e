import { type Command, Option } from "@commander-js/extra-typings";
import { CODE_SUBJECT_KINDS } from "@/lib/subjects/kinds";
import { collect, define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { withDestination } from "./import-destination";

const declareImportSpecs = (parent: Command) =>
  withDestination(
    define(parent, "specs", {
      does: "files, tests or comments at a commit",
      example: 'import specs --set ui --subject test --glob "test/system/**"',
    })
      .addOption(
        new Option(
          "--subject <kind>",
          "what one case is (default: what the set's rubric judges, else test)",
        ).choices(CODE_SUBJECT_KINDS),
      )
      .requiredOption("--glob <glob>", "which files; may be repeated, and a leading ! excludes", collect)
      .option("--commit <ref>", "where to read them", "HEAD")
      .option("--no-presume-good", "leave tests and files unlabelled")
      .option("--earlier", "add earlier forms of tests that were later strengthened, as a suggested fail")
      .option("--mutants", "add each test without its content assertions, labelled fail")
      .option("--assertion <name>", "a helper of yours that checks content; may be repeated", collect)
      .option("--no-deleted", "leave out comments that were later deleted")
      .option(
        "--depth <n>",
        "how many commits to search for earlier forms and deleted comments",
        wholeNumber(1, 1_000_000),
        1000,
      )
      .option("--sample <n>", "take only this many, chosen by the seed", wholeNumber(1, 1_000_000))
      .option("--seed <text>", "the same seed gives the same sample", "1"),
  );
export type ImportSpecsFlags = FlagsOf<typeof declareImportSpecs>;

export function addImportSpecsCommand(parent: Command): void {
  whenRun(declareImportSpecs(parent), async () => (await import("../import-specs")).importSpecs);
}
