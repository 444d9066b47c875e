import { type Command, Option } from "commander";
import { define, wholeNumber } from "../define";
import { judgeOption } from "./judge-options";

export function addReviewCommands(program: Command): void {
  define(
    program,
    "review <rubric>",
    {
      does: "list a wording's wrong verdicts, or what it changes",
      example: "review visible-assertions --against @live --list broken",
    },
    async () => (await import("../review")).review,
  )
    .option("--variant <id>", "the wording (default: the leading one)")
    .option("--against <id>", "another variant, or @live for the live version")
    .addOption(
      new Option("--list <list>", "which cases")
        .choices(["false-rejection", "miss", "fixed", "broken", "disagreement", "pinned"])
        .default("false-rejection"),
    )
    .option("--limit <n>", "how many, worst first", wholeNumber(1, 1_000_000), 50)
    .addOption(judgeOption());

  define(
    program,
    "wordings <rubric>",
    {
      does: "list earlier wordings with their results, or restore one",
      example: "wordings visible-assertions --restore plain-english@3fa9c1",
    },
    async () => (await import("../wordings")).wordings,
  )
    .option("--variant <id>", "only this variant's")
    .option("--restore <key>", "give a variant this wording again");
}
