import { Argument, type Command } from "commander";
import { DEFAULT_DRAW } from "@/lib/monitor/audit/default-draw";
import { define, wholeNumber, withExample } from "../define";

const withRater = (command: Command) =>
  command
    .option("--audit <id>", "which audit (default: the newest)")
    .option("--as <name>", "who is rating (default: git's user.name)");

export function addAuditCommands(program: Command): void {
  const audit = program.command("audit").description("have people label a blind sample of what passed");
  withExample(audit, "audit draw visible-assertions");
  const load = () => import("../audit");

  define(
    audit,
    "draw <rubric>",
    { does: "draw a seeded sample from the check log", example: "audit draw visible-assertions --size 60" },
    async () => (await load()).draw,
  )
    .option("--size <n>", "how many passes", wholeNumber(1, 1000), DEFAULT_DRAW.size)
    .option(
      "--rejections <n>",
      "how many rejections to mix in",
      wholeNumber(0, 1000),
      DEFAULT_DRAW.rejections,
    )
    .option("--seed <n>", "default: the number of this audit", wholeNumber(0, 2 ** 32));

  withRater(
    define(
      audit,
      "next <rubric>",
      { does: "show your next subject, without its verdict", example: "audit next visible-assertions" },
      async () => (await load()).next,
    ),
  );

  withRater(
    define(
      audit,
      "label <rubric> <subject>",
      {
        does: "answer for one subject, and show the next",
        example: "audit label visible-assertions 5d41402abc fail",
      },
      async () => (await load()).label,
    ),
  ).addArgument(new Argument("<answer>").choices(["pass", "fail", "unsure", "clear"]));

  withRater(
    define(
      audit,
      "finish <rubric>",
      { does: "make your answers count, and see the figures", example: "audit finish visible-assertions" },
      async () => (await load()).finish,
    ),
  );

  withRater(
    define(
      audit,
      "report [rubric]",
      { does: "print the share that was truly good, and the raters' agreement", example: "audit report" },
      async () => (await load()).report,
    ),
  );
}
