import { maskSecrets } from "@/lib/base/secrets/mask-secrets";
import { formatCount, formatThreshold, plural } from "@/lib/base/text/format";
import { asBlock, asCode } from "@/lib/base/text/markdown";
import { describeGate } from "@/lib/checks/gates/describe-gate";
import { gateSchema } from "@/lib/rubrics/gate-schema";
import {
  isScored,
  modelOf,
  type Release,
  type SplitEvidence,
  type Version,
} from "@/lib/rubrics/version-schema";
import { versionText } from "@/lib/rubrics/version-text";
import { describeFlips, diffVersions, type LaterScore, settingsOf } from "./version-diff";

export const CARD_MARK = '<!-- "rubric publish" and "rubric release" rewrite this card. -->';

const MODES = {
  check: {
    shadow: "it only logs",
    warn: "it prints a failure and lets the commit through",
    enforce: "it rejects the commit",
  },
  merge: { shadow: "it only logs", warn: "it asks for review", enforce: "it asks for review" },
};

const shareText = (count: number, of: number) =>
  of > 0 ? `${formatCount(count)} of ${formatCount(of)}` : "no such case";

const approachBlock = (version: Version) => asBlock(versionText(version).replace(/^ {2}/gm, ""));

function figuresRow(name: string, { misses, falseRejections, mutantMisses: mutants }: SplitEvidence): string {
  const aside = mutants ? `, and ${shareText(mutants.of - mutants.count, mutants.of)} made-up ones` : "";
  return `| ${name} | ${shareText(misses.of - misses.count, misses.of)}${aside} | ${shareText(falseRejections.count, falseRejections.of)} |`;
}

function evidenceBlocks(version: Version): string[] {
  if (!isScored(version)) return [];
  const { tune, holdout, holdoutOpenings } = version.evidence;
  const cases = [...tune.cases, ...holdout.cases];
  const count = (source: string) => cases.filter((each) => each.source === source).length;
  const origins = [
    count("model") > 0 && `${count("model")} model-labelled`,
    count("history") > 0 && `${count("history")} presumed from history`,
  ].filter(Boolean);
  return [
    "## How it decides",
    ...(version.learned ? ["A model learned from the labels. These features weigh most:"] : []),
    approachBlock(version),
    ...(version.pattern
      ? []
      : [
          `Code passes with a score of ${formatThreshold(version.threshold)} or ${version.passWhen ? "more" : "less"}, from ${asCode(modelOf(version))}.`,
        ]),
    "## How well",
    [
      "| Cases | Catches bad ones | Wrongly blocks good ones |",
      "| --- | --- | --- |",
      figuresRow("Held out", holdout),
      figuresRow("Tuned on", tune),
    ].join("\n"),
    `The held-out cases are the fair test${holdoutOpenings > 1 ? `, though their scores have been seen ${holdoutOpenings} times` : ""}. In all there are ${plural(cases.length, "labelled case")}${origins.length > 0 ? `, ${origins.join(" and ")}` : ""}.`,
  ];
}

function changeBlocks(version: Version, earlier: Version | undefined, disputed: LaterScore[]): string[] {
  const { reason } = version.evidence;
  const why = reason ? [`Why: ${asCode(reason)}`] : [];
  if (!earlier) return ["## What changed", "This is the first version.", ...why];
  const diff = diffVersions(earlier, version, disputed);
  const isReworded = versionText(earlier) !== versionText(version);
  const changes = [
    ...(isReworded
      ? [
          `- How it decides: ${asCode(version.variant ?? "gates alone")}, where it was ${asCode(earlier.variant ?? "gates alone")}${version.variant === earlier.variant ? " in an earlier form" : ""}`,
        ]
      : []),
    ...diff.settings.map(
      ({ name, from, to }) => `- ${name}: ${asCode(to || "none")}, where it was ${asCode(from || "none")}`,
    ),
  ];
  return [
    `## What changed since v${earlier.version}`,
    changes.join("\n") || "Only its evidence.",
    ...(isReworded && earlier.pattern ? ["The earlier pattern:", approachBlock(earlier)] : []),
    ...(diff.shared > 0 ? [describeFlips(diff)] : []),
    ...why,
  ];
}

/** One fact to a line, so that its diff shows what a release changes. */
export function cardText(
  version: Version,
  release: Release,
  earlier: Version | undefined,
  disputed: LaterScore[],
): string {
  const { rubric, title, subject, role, repair, gates, evidence } = version;
  const { Selector: selector, Files: files = "" } = settingsOf(version);
  const facts = [
    `- Live: [v${version.version}](versions/v${version.version}.json), published on ${evidence.publishedAt.slice(0, 10)}`,
    `- Mode: ${release.mode}, so ${MODES[role][release.mode]}`,
    `- Applies to: each ${asCode(selector || subject)} in ${asCode(files)}`,
    `- Waivers: ${release.waivers === "allow" ? "allowed" : "not allowed"}`,
    ...(release.expires ? [`- In force until: ${release.expires}`] : []),
    ...gates.map((gate) => {
      const known = gateSchema.safeParse(gate).data;
      return `- Gate: ${asCode(known ? describeGate(known) : gate.kind)}`;
    }),
  ];
  const blocks = [
    CARD_MARK,
    `# ${asCode(rubric)}`,
    ...(title === rubric ? [] : [asBlock(title)]),
    facts.join("\n"),
    "A failure prints:",
    asBlock(repair),
    "A clone checks its commits only once `rubric install git` has been run in it.",
    ...evidenceBlocks(version),
    ...changeBlocks(version, earlier, disputed),
    ...(evidence.warnings.length > 0 ? ["## Warnings", asBlock(evidence.warnings.join("\n"))] : []),
  ];
  return `${maskSecrets(blocks.join("\n\n"))}\n`;
}
