import { type Command, InvalidArgumentError } from "@commander-js/extra-typings";
import { OUTCOMES, VERDICTS } from "@/lib/importers/github/verdict-mapping";
import { collect, define, type FlagsOf, whenRun, wholeNumber } from "../define";
import { withDestination, withSubject } from "./import-destination";

type Outcomes = Record<string, (typeof OUTCOMES)[number]>;

/** For a repeated `NAME=OUTCOME`. A PR label may itself hold an equals sign. */
function mapping(names?: readonly string[]): (text: string, earlier?: Outcomes) => Outcomes {
  return (text, earlier) => {
    const [, name = "", given] = /^(.+)=(.*)$/.exec(text) ?? [];
    const outcome = OUTCOMES.find((each) => each === given);
    if (!outcome) {
      throw new InvalidArgumentError(`Give NAME=OUTCOME, where OUTCOME is one of: ${OUTCOMES.join(", ")}.`);
    }
    if (names && !names.includes(name))
      throw new InvalidArgumentError(`The verdicts are: ${names.join(", ")}.`);
    return { ...earlier, [name]: outcome };
  };
}

const declareImportPrs = (parent: Command) =>
  withDestination(
    withSubject(
      define(parent, "prs [commits-or-prs...]", {
        does: "merged PRs, newest first, or those named",
        example: "import prs --set merges --limit 200 --max-bots 20 --github",
      }),
      "change",
    )
      .option("--limit <n>", "how many", wholeNumber(1, 1_000_000), 100)
      .option("--branch <ref>", "the branch that they were merged into (default: HEAD)")
      .option("--commits", "also the commits that name no PR")
      .option("--since <day>", "merged on or after this day, as 2026-01-31")
      .option("--until <day>", "merged on or before this day")
      .option("--path <glob>", "touching a file that matches; repeatable, and ! excludes", collect)
      .option(
        "--author <text>",
        "whose author's name or email holds this; repeatable, and ! excludes",
        collect,
      )
      .option("--no-bots", "leave out PRs that bots opened")
      .option("--max-bots <n>", "take at most this many from bots", wholeNumber(0, 1_000_000))
      .option("--bot <name>", "an account that is a bot, or with ! is not; repeatable", collect)
      .option("--no-presume-good", "leave what was merged unlabelled")
      .option("--no-reverts", "do not label PRs that were reverted")
      .option("--github", "label by the reviews on GitHub")
      .option("--github-repo <repo>", "OWNER/NAME or its URL (default: the upstream or origin remote)")
      .option(
        "--verdict <verdict=outcome>",
        `what to make of ${VERDICTS.join(", ")}; repeatable`,
        mapping(VERDICTS),
      )
      .option(
        "--pr-label <name=outcome>",
        `what to make of a PR label: ${OUTCOMES.join(", ")}; repeatable`,
        mapping(),
      )
      .option(
        "--max-wait <seconds>",
        "how long to wait out a rate limit (default: 300)",
        wholeNumber(0, 86_400),
      ),
  );
export type ImportPrsFlags = FlagsOf<typeof declareImportPrs>;

export function addImportPrsCommand(parent: Command): void {
  whenRun(declareImportPrs(parent), async () => (await import("../import-prs")).importPrs);
}
