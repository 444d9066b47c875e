import { describeRate } from "@/lib/base/stats/bounds";
import { formatScore, formatThreshold, oneLine, plural } from "@/lib/base/text/format";
import { refutes } from "@/lib/checks/challenge-result";
import { describeLogged } from "@/lib/monitor/describe-live-challenge";
import { readLiveChallenge } from "@/lib/monitor/live-challenge";
import { describeEstimate } from "@/lib/scoring/describe-estimate";
import { recordScores } from "@/lib/scoring/record-scores";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { finishScoring } from "@/lib/scoring/run";
import { challengeScoreRequest, openChallenge } from "@/lib/tuning/challenge/challenge-context";
import { namedCounts } from "@/lib/tuning/challenge/challenge-figures";
import { type ChallengeReport, readChallengeReport } from "@/lib/tuning/challenge/challenge-report";
import { challengeScoresToRecord } from "@/lib/tuning/challenge/scores-to-record";
import { type CommandOutput, cancelSignal, showRunProgress, textTable } from "./output";
import type { ChallengeFlags } from "./usage/challenge";

const CASES_LISTED = 10;

const SOURCES = {
  challenge: "as written",
  live: "as in the live version",
  suggested: "as suggested",
  default: "by default",
};

function describeReport(report: ChallengeReport): string[] {
  const { first, threshold, from, suggested, auc, cases, estimate } = report;
  const wrong = cases.filter(
    ({ rejected, label, score }) =>
      rejected && label === "fail" && score !== null && refutes(score, threshold),
  );
  const cut = cases.filter((each) => each.cut).length;
  const other =
    suggested === null || suggested === threshold ? "" : ` (suggested: ${formatThreshold(suggested)})`;
  return [
    `Against ${first.variant} at ${formatThreshold(first.threshold)}, on the tune split. Model: ${report.model ?? "none yet"}`,
    `It refutes at ${formatThreshold(threshold)} or more, ${SOURCES[from]}${other}. AUC ${formatScore(auc)}.`,
    "",
    textTable([
      ["", "refuted (95% range)"],
      ...namedCounts(report).map(([name, { count, of }]) => [name, describeRate(count, of)]),
    ]),
    ...(wrong.length > 0 ? ["", "Wrongly refuted:"] : []),
    ...wrong
      .slice(0, CASES_LISTED)
      .map(({ id, score, place }) => `  ${id}  ${formatScore(score)}  ${oneLine(place)}`),
    ...(cut > 0 ? [`${plural(cut, "case")} cut to fit.`] : []),
    ...(estimate.scores > 0
      ? [`${plural(estimate.scores, "score")} still to ask: ${describeEstimate(estimate)}.`]
      : []),
  ];
}

export async function challenge(repo: string, rubric: string, flags: ChallengeFlags): Promise<CommandOutput> {
  const first = { variant: flags.variant, threshold: flags.threshold };
  const challengeContext = await openChallenge(await openRubricContext(repo, rubric, flags.judge), first);
  const run = flags.dryRun
    ? undefined
    : await finishScoring(challengeScoreRequest(challengeContext), {
        signal: cancelSignal(),
        onProgress: showRunProgress,
      });
  if (flags.record) recordScores(repo, await challengeScoresToRecord(challengeContext.rubricContext));
  const report = readChallengeReport(challengeContext);
  const live = readLiveChallenge(repo, rubric);
  const failures = run?.failures.slice(0, CASES_LISTED).map((each) => `${each.case}: ${each.message}`) ?? [];
  const warnings = [...report.warnings, ...failures];
  const { requests = 0, scored = 0, errors = 0 } = run ?? {};
  return {
    json: {
      rubric,
      ...report,
      requests,
      scored,
      errors,
      live: live && { version: live.version, mode: live.mode, logged: live.logged },
      warnings,
    },
    text: [
      ...describeReport(report),
      "",
      live
        ? `The challenge of v${live.version} is in ${live.mode} mode. ${describeLogged(live)}`
        : '"rubric publish" puts it in the next version, in shadow.',
    ].join("\n"),
    warnings,
    exitCode: errors > 0 ? 3 : 0,
  };
}
