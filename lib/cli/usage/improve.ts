import type { Command } from "@commander-js/extra-typings";
import { DEFAULT_GROWTH, DEFAULT_LIMITS } from "@/lib/tuning/improve/limits";
import { define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { judgeOption } from "./judge-options";

const declareConventions = (program: Command) =>
  define(program, "conventions <rubric>", {
    does: "propose a pattern, and find the names that wrong verdicts share",
    example: "conventions visible-assertions --variant plain-english",
  })
    .option("--variant <id>", "the variant whose wrong verdicts to look into, or @live")
    .option("--limit <n>", "how many for each kind of error", wholeNumber(1, 1000), 8)
    .addOption(judgeOption());
export type ConventionsFlags = FlagsOf<typeof declareConventions>;

const declareImprove = (program: Command) =>
  define(program, "improve <rubric>", {
    does: "search for edits of a wording and for a pattern, and keep what does better",
    example: "improve visible-assertions --variant plain-english --budget 1000",
  })
    .requiredOption("--variant <id>", "the variant to beat, or @live")
    .option("--budget <n>", "requests at most", wholeNumber(0, 10_000_000), DEFAULT_LIMITS.budget)
    .option("--steps <n>", "edits to accept at most", wholeNumber(1, 100), DEFAULT_LIMITS.steps)
    .option(
      "--edit-words <n>",
      "new words in one edit at most",
      wholeNumber(0, 1000),
      DEFAULT_LIMITS.editWords,
    )
    .option(
      "--max-words <n>",
      `words in the wording at most (default: ${DEFAULT_GROWTH} more than now)`,
      wholeNumber(1, 100_000),
    )
    .option("--rewriter <name>", "a logprobs judge whose chat model proposes rewrites")
    .addOption(judgeOption())
    .option("--dry-run", "list the first proposals; ask and save nothing");
export type ImproveFlags = FlagsOf<typeof declareImprove>;

export function addImproveCommands(program: Command): void {
  whenRun(declareConventions(program), async () => (await import("../conventions")).conventions);
  whenRun(declareImprove(program), async () => (await import("../improve")).improve);
}
