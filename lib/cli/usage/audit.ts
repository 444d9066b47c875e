import { Argument, type Command, type OptionValues } from "@commander-js/extra-typings";
import { DEFAULT_DRAW } from "@/lib/monitor/audit/default-draw";
import { define, type FlagsOf, whenRun, wholeNumber, withExample } from "../define";

const withRater = <Args extends unknown[], Flags extends OptionValues>(command: Command<Args, Flags>) =>
  command
    .option("--audit <id>", "which audit (default: the newest)")
    .option("--as <name>", "who is rating (default: git's user.name)");

const declareAuditDraw = (audit: Command) =>
  define(audit, "draw <rubric>", {
    does: "draw a seeded sample from the check log",
    example: "audit draw visible-assertions --size 60",
  })
    .option("--size <n>", "how many passes", wholeNumber(1, 1000), DEFAULT_DRAW.size)
    .option(
      "--rejections <n>",
      "how many rejections to mix in",
      wholeNumber(0, 1000),
      DEFAULT_DRAW.rejections,
    )
    .option("--seed <n>", "default: the number of this audit", wholeNumber(0, 2 ** 32));
export type AuditDrawFlags = FlagsOf<typeof declareAuditDraw>;

const declareAuditNext = (audit: Command) =>
  withRater(
    define(audit, "next <rubric>", {
      does: "show your next subject, without its verdict",
      example: "audit next visible-assertions",
    }),
  );
export type RaterFlags = FlagsOf<typeof declareAuditNext>;

const declareAuditLabel = (audit: Command) =>
  withRater(
    define(audit, "label <rubric> <subject>", {
      does: "answer for one subject, and show the next",
      example: "audit label visible-assertions 5d41402abc fail",
    }),
  ).addArgument(new Argument("<answer>").choices(["pass", "fail", "unsure", "clear"]));

const declareAuditFinish = (audit: Command) =>
  withRater(
    define(audit, "finish <rubric>", {
      does: "make your answers count, and see the figures",
      example: "audit finish visible-assertions",
    }),
  );

const declareAuditReport = (audit: Command) =>
  withRater(
    define(audit, "report [rubric]", {
      does: "print the share that was truly good, and the raters' agreement",
      example: "audit report",
    }),
  );

export function addAuditCommands(program: Command): void {
  const audit = program.command("audit").description("have people label a blind sample of what passed");
  withExample(audit, "audit draw visible-assertions");
  const load = () => import("../audit");

  whenRun(declareAuditDraw(audit), async () => (await load()).draw);
  whenRun(declareAuditNext(audit), async () => (await load()).next);
  whenRun(declareAuditLabel(audit), async () => (await load()).label);
  whenRun(declareAuditFinish(audit), async () => (await load()).finish);
  whenRun(declareAuditReport(audit), async () => (await load()).report);
}
