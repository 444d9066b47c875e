import type { Command } from "@commander-js/extra-typings";
import { define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { judgeOption } from "./judge-options";

const declareExplain = (program: Command) =>
  define(program, "explain <rubric> <case>", {
    does: "find what moves one score: noise, truncation or wording",
    example: "explain safe-to-merge 3f9a1c --variant with-no-spec",
  })
    .option("--variant <id>", "the variant, or @live (default: the leading wording)")
    .option("--repeats <n>", "fresh requests for the noise test (default: 5; local: 1)", wholeNumber(1, 100))
    .option("--max-phrases <n>", "how many phrases to leave out at most", wholeNumber(1, 5000))
    .option("--dry-run", "print the estimate and ask nothing")
    .option("--add-variant [words]", "add the wording without these words (default: the best phrase)")
    .addOption(judgeOption());
export type ExplainFlags = FlagsOf<typeof declareExplain>;

export function addExplainCommand(program: Command): void {
  whenRun(declareExplain(program), async () => (await import("../explain")).explain);
}
