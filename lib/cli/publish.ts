import { formatPercent, formatScore, formatThreshold } from "@/lib/base/text/format";
import { gitInstaller } from "@/lib/install/git";
import { publish } from "@/lib/publishing/publish";
import type { SplitEvidence } from "@/lib/rubrics/version-schema";
import { openRubricContext } from "@/lib/scoring/rubric-context";
import { describeTally } from "@/lib/tuning/advice/tally";
import { nextSteps } from "./next-steps";
import { type CommandOutput, textTable } from "./output";
import type { PublishFlags } from "./usage/versions";

function rowOf(name: string, { auc, falseRejections, misses }: SplitEvidence): string[] {
  const cells = [falseRejections, misses].map(
    ({ count, of, upperBound }) => `${count} of ${of} (at most ${formatPercent(upperBound)})`,
  );
  return [name, formatScore(auc), ...cells];
}

export async function publishRubric(
  repo: string,
  rubric: string,
  flags: Pick<PublishFlags, "variant" | "threshold" | "mode" | "reason" | "judge">,
): Promise<CommandOutput> {
  const publication = await publish(await openRubricContext(repo, rubric, flags.judge), flags);
  const { version, file, mode, variant, threshold, holdout, objections, evidence } = publication;
  const warnings = [...evidence.warnings, ...publication.releaseWarnings];
  const table = textTable([
    ["", "AUC", "false rejections", "misses"],
    rowOf("tune", evidence.tune),
    rowOf("holdout", evidence.holdout),
  ]);
  const ending =
    version === null
      ? ["Not published.", ...objections, "To publish all the same, say why with --reason."]
      : [
          `Published v${version} as ${file}, live in ${mode} mode. Commit rubrics/ and labeled-sets/ to share it.`,
          ...(mode === "warn" && !flags.mode && publication.floorMisses.length > 0
            ? [
                `It only warns. To reject commits all the same, run "rubric release ${rubric} --mode enforce".`,
              ]
            : []),
          ...(publication.challenge
            ? [
                `Its challenge is in ${publication.challenge} mode. Change that with "rubric release --challenge".`,
              ]
            : []),
          ...nextSteps(gitInstaller.status(repo).installed ? [] : ["install git"]),
        ];
  return {
    json: { rubric, ...publication, warnings },
    text: [
      ...(threshold === null
        ? []
        : [
            ...(holdout && holdout.caught.of + holdout.blocked.of > 0
              ? [`In the holdout, ${variant} ${describeTally(holdout)}.\n`]
              : []),
            `${variant} at threshold ${formatThreshold(threshold)}; bounds are 95% sure`,
            table,
            "",
          ]),
      ...ending,
    ].join("\n"),
    warnings,
    exitCode: version === null ? 1 : 0,
  };
}
