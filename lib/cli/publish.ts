import { formatPercent, formatScore, formatThreshold } from "@/lib/base/text/format";
import { gitInstaller } from "@/lib/install/git";
import { type PublishInput, publish } from "@/lib/publishing/publish";
import type { SplitEvidence } from "@/lib/rubrics/version-schema";
import { openRubricContext } from "@/lib/scoring/rubric-context";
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
  flags: Pick<PublishFlags, keyof PublishInput | "judge">,
): Promise<CommandOutput> {
  const publication = await publish(await openRubricContext(repo, rubric, flags.judge), flags);
  const { version, file, mode, threshold, objections, evidence } = publication;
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
        : [`${flags.variant} at threshold ${formatThreshold(threshold)}; bounds are 95% sure`, table, ""]),
      ...ending,
    ].join("\n"),
    warnings,
    exitCode: version === null ? 1 : 0,
  };
}
