import { plural } from "@/lib/base/text/format";
import { wordingText } from "@/lib/rubrics/version-text";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import {
  describeEnd,
  describeOutcome,
  describeProgress,
  FITTED,
  warningsOf,
} from "@/lib/tuning/improve/describe-search";
import { type Improvement, type ImproveOptions, improveWording } from "@/lib/tuning/improve/improve";
import { STOPS } from "@/lib/tuning/improve/search-log";
import { type CommandOutput, cancelSignal, printError, showProgress } from "./output";
import type { ImproveFlags } from "./usage/improve";
import { proposalText } from "./variant-text";

const REJECTIONS_PRINTED = 10;

function dryRunText({ proposals = [], budget, cases, unscored }: Improvement): string {
  return [
    `It would spend at most ${plural(budget, "request")} on ${plural(cases, "tune case")}, starting with:`,
    ...proposals.map(
      ({ description, edit }) => `  ${description}${edit.counts ? `\n    ${edit.counts}` : ""}`,
    ),
    ...(unscored > 0 ? ["Conventions join these once the wording is scored."] : []),
    STOPS["dry-run"],
  ].join("\n");
}

function searchText(rubric: string, found: Improvement): string {
  const { accepted, rejected, conventions, variant, model } = found;
  const last = accepted.at(-1);
  const more = rejected.length - REJECTIONS_PRINTED;
  const blocks = [
    conventions.length > 0 && [`Conventions: ${conventions.map(({ term }) => term).join("  ")}`],
    rejected.length > 0 && [
      more > 0 ? `Rejected (--json has ${more} more):` : "Rejected:",
      ...rejected.slice(0, REJECTIONS_PRINTED).map((each) => `  ${each.description}\n    ${each.reason}`),
    ],
    last && [
      "Accepted:",
      ...accepted.map(
        (each) =>
          `  ${each.variant}: ${each.description}\n    ${[each.edit.counts ?? [], each.reason].flat().join("\n    ")}`,
      ),
    ],
    last && [`${last.variant}:`, wordingText(last.question)],
    found.pattern && [proposalText(found.pattern, found.pattern.variant)],
    [
      ...describeOutcome(found),
      describeEnd(found),
      ...(found.comparison ? [found.comparison] : []),
      ...(model === null && found.before === null ? [] : [`Model: ${model}`]),
    ],
    last && [
      FITTED,
      `  rubric review ${rubric} --variant ${last.variant} --against ${variant} --list broken`,
      `  rubric run ${rubric} --variant ${last.variant}`,
    ],
  ];
  return blocks.flatMap((lines) => (lines ? lines.join("\n") : [])).join("\n\n");
}

export async function improve(
  repo: string,
  rubric: string,
  flags: Pick<ImproveFlags, keyof ImproveOptions | "judge">,
): Promise<CommandOutput> {
  const found = await improveWording(await openRubricContext(repo, rubric, flags.judge), flags, {
    signal: cancelSignal(),
    onProgress: (log) => showProgress(log.requests, log.budget, describeProgress(log)),
  });
  if (found.error) printError(`error: ${found.error}`);
  return {
    json: { rubric, ...found },
    text: flags.dryRun ? dryRunText(found) : searchText(rubric, found),
    warnings: flags.dryRun ? [] : warningsOf(found),
    exitCode: found.stopped === "failed" || found.stopped === "cancelled" ? 3 : 0,
  };
}
