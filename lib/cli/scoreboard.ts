import { RubricError, toRubricError } from "@/lib/base/errors";
import { findRepository } from "@/lib/base/git/repository";
import { gatherReport } from "@/lib/monitor/scoreboard/gather";
import { reportMarkdown } from "@/lib/monitor/scoreboard/markdown";
import { MEASURES } from "@/lib/monitor/scoreboard/measures";
import { postToSlack, readWebhook } from "@/lib/monitor/scoreboard/slack";
import { slackMessage } from "@/lib/monitor/scoreboard/slack-message";
import { setLimits } from "@/lib/publishing/set-limits";
import type { CommandOutput } from "./output";
import type { ScoreboardFlags } from "./usage/scoreboard";

function parseLimit(text: string): [string, number | null] {
  const [, name, value, percent] = /^(\w+)=(?:none|(\d*\.?\d+)(%)?)$/.exec(text) ?? [];
  const measure = MEASURES.find(({ limit }) => limit === name);
  if (measure && (!percent || measure.unit === "share"))
    return [measure.limit, value === undefined ? null : Number(percent ? `${value}e-2` : value)];
  const names = MEASURES.map(({ limit }) => limit).join(", ");
  throw new RubricError(
    "input",
    `--limit ${text}: give NAME=NUMBER, or NAME=none to remove it. The names are ${names}.`,
  );
}

export async function scoreboard(
  folders: readonly string[],
  rubric: string | undefined,
  flags: ScoreboardFlags,
): Promise<CommandOutput> {
  const repos = [...new Set(folders.map((folder) => findRepository(folder)))];
  const webhook = flags.slack ? readWebhook(flags.slackEnv) : undefined;
  if (flags.limit) {
    const [repo, ...others] = repos;
    if (rubric === undefined || repo === undefined || others.length > 0)
      throw new RubricError("input", "--limit changes one release. Name the rubric, and at most one --repo.");
    setLimits(repo, rubric, Object.fromEntries(flags.limit.map(parseLimit)));
  }

  const report = await gatherReport(repos, rubric, flags.weeks);
  // The figures are still printed when Slack fails.
  const failure =
    webhook && (await postToSlack(webhook, slackMessage(report)).then(() => undefined, toRubricError));
  const isRejected = flags.failOnAlert && report.scoreboards.some(({ alerts }) => alerts.length > 0);
  return {
    json: { ...report, posted: !!webhook && !failure },
    text: reportMarkdown(report),
    warnings: [...report.errors.map(({ error }) => error), ...(failure ? [failure.message] : [])],
    exitCode: failure ? 3 : report.errors.length > 0 ? 2 : isRejected ? 1 : 0,
  };
}
