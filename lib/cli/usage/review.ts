import { type Command, Option } from "@commander-js/extra-typings";
import { define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { judgeOption } from "./judge-options";

const declareReview = (program: Command) =>
  define(program, "review <rubric>", {
    does: "list a wording's wrong verdicts, or what it changes",
    example: "review visible-assertions --against @live --list broken",
  })
    .option("--variant <id>", "the wording (default: the leading one)")
    .option("--against <id>", "another variant, or @live for the live version")
    .addOption(
      new Option("--list <list>", "which cases")
        .choices(["false-rejection", "miss", "fixed", "broken", "disagreement", "pinned"])
        .default("false-rejection"),
    )
    .option("--limit <n>", "how many, worst first", wholeNumber(1, 1_000_000), 50)
    .addOption(judgeOption());
export type ReviewFlags = FlagsOf<typeof declareReview>;

const declareWordings = (program: Command) =>
  define(program, "wordings <rubric>", {
    does: "list earlier wordings with their results, or restore one",
    example: "wordings visible-assertions --restore plain-english@3fa9c1",
  })
    .option("--variant <id>", "only this variant's")
    .option("--restore <key>", "give a variant this wording again");
export type WordingsFlags = FlagsOf<typeof declareWordings>;

export function addReviewCommands(program: Command): void {
  whenRun(declareReview(program), async () => (await import("../review")).review);
  whenRun(declareWordings(program), async () => (await import("../wordings")).wordings);
}
