import { diffArrays } from "diff";
import { RubricError } from "@/lib/base/errors";
import { formatScore } from "@/lib/base/text/format";
import { readDisputedScores } from "@/lib/publishing/disputed-scores";
import { resolveVersions } from "@/lib/publishing/resolve-versions";
import { describeFlips, diffVersions } from "@/lib/publishing/version-diff";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import type { Version } from "@/lib/rubrics/version-schema";
import { versionText } from "@/lib/rubrics/version-text";
import { readVersion } from "@/lib/rubrics/versions";
import { type CommandOutput, textTable } from "./output";
import type { VersionsFlags } from "./usage/versions";

const wordingLines = (version: Version) => versionText(version).split("\n").filter(Boolean);

function difference(repo: string, rubric: string, from: Version, to: Version): CommandOutput {
  const diff = diffVersions(from, to, readDisputedScores(repo, rubric));
  const wording = diffArrays(wordingLines(from), wordingLines(to)).flatMap(({ value, added, removed }) =>
    value.map((line) => `${added ? "+" : removed ? "-" : " "}${line}`),
  );
  const flips = diff.flips.map(({ id, label, split, from: before, to: after, fixed }) => [
    `  ${id}`,
    fixed ? "fixed" : "BROKEN",
    label,
    split,
    `${formatScore(before)} -> ${formatScore(after)}`,
  ]);
  return {
    json: { ...diff, from: from.version, to: to.version, wording },
    text: [
      ...wording,
      ...diff.settings.map(
        (setting) => `${setting.name}: ${setting.from || "none"} -> ${setting.to || "none"}`,
      ),
      describeFlips(diff),
      textTable(flips),
    ]
      .join("\n")
      .trimEnd(),
  };
}

async function resolution(repo: string, rubric: string): Promise<CommandOutput> {
  const { warnings, ...resolved } = await resolveVersions(repo, rubric);
  const { renumbered, live } = resolved;
  const last = renumbered.at(-1);
  return {
    json: { rubric, ...resolved },
    text: [
      ...renumbered.map(({ from, to }) => `The other v${from} is now v${to}.`),
      last
        ? `v${live} is live. Compare them with "rubric versions ${rubric} --diff ${live} ${last.to}", and commit.`
        : "No two versions share a number.",
    ].join("\n"),
    warnings,
  };
}

export async function versions(
  repo: string,
  rubric: string,
  { diff, resolve }: VersionsFlags,
): Promise<CommandOutput> {
  if (resolve) return resolution(repo, rubric);
  if (diff) {
    const [from, to, ...rest] = diff.map((number) => readVersion(repo, rubric, number));
    if (from && to && rest.length === 0) return difference(repo, rubric, from, to);
    throw new RubricError("input", "--diff takes two versions, as in --diff 1 2.");
  }
  const history = readVersionHistory(repo, rubric);
  const rows = history.versions.map(({ version, renumberedFrom, variant, evidence }) => {
    const { falseRejections, misses } = evidence.holdout;
    const live =
      history.release?.version === version ? (history.expired ? "expired" : history.release.mode) : "";
    const counts = [falseRejections, misses].map(({ count, of }) => `${count} of ${of}`);
    return [
      `v${version}`,
      live,
      variant ?? "(gates alone)",
      evidence.publishedAt.slice(0, 10) + (renumberedFrom ? `, as v${renumberedFrom}` : ""),
      ...counts,
    ];
  });
  return {
    json: { rubric, ...history },
    warnings: history.damaged.map(({ error }) => error),
    exitCode: history.damaged.length > 0 ? 2 : 0,
    text:
      rows.length > 0
        ? textTable([["", "live", "variant", "published", "holdout false rejections", "misses"], ...rows])
        : history.damaged.length > 0
          ? "No version can be read."
          : 'Nothing is published yet. Make a version with "rubric publish".',
  };
}
