import { type Command, Option } from "@commander-js/extra-typings";
import { DEFAULT_WEEKS, MOST_WEEKS } from "@/lib/monitor/scoreboard/weeks";
import { collect, define, type FlagsOf, whenRun, wholeNumber } from "../define";

const declareScoreboard = (program: Command) =>
  define(program, "scoreboard [rubric]", {
    does: "print weekly figures and alerts as Markdown; repeat --repo for several repositories",
    example: "scoreboard --repo ../shop --repo ../admin --slack",
  })
    .option("--weeks <n>", "how many weeks, this one included", wholeNumber(1, MOST_WEEKS), DEFAULT_WEEKS)
    .option(
      "--limit <name=value>",
      "set a limit in the release, such as disputedShare=20%; none removes it",
      collect,
    )
    .option("--slack", "also post it to a Slack webhook")
    .addOption(
      new Option("--slack-env <variable>", "the environment variable that holds the webhook's URL")
        .default("SLACK_WEBHOOK_URL")
        .implies({ slack: true }),
    )
    .option("--fail-on-alert", "exit with 1 when there is an alert");
export type ScoreboardFlags = FlagsOf<typeof declareScoreboard>;

export function addScoreboardCommand(program: Command): void {
  // Every other command takes the last --repo; this one takes them all.
  const folders: string[] = [];
  program.on("option:repo", (folder: string) => folders.push(folder));

  whenRun(declareScoreboard(program), async () => {
    const { scoreboard } = await import("../scoreboard");
    return (repo, rubric, flags) => scoreboard(folders.length > 1 ? folders : [repo], rubric, flags);
  });
}
