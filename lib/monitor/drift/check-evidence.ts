import { isRubricError } from "@/lib/base/errors";
import { upperBound } from "@/lib/base/stats/bounds";
import { countMistakes } from "@/lib/base/stats/figures";
import { separationOf } from "@/lib/base/stats/separation";
import type { PassRule } from "@/lib/base/stats/verdict";
import {
  type ChallengeEvidence,
  isScored,
  type SplitEvidence,
  type Version,
} from "@/lib/rubrics/version-schema";
import { describeMisnamed, listVersionNumbers, readVersion, versionFile } from "@/lib/rubrics/versions";
import { challengeEvidence } from "@/lib/tuning/challenge/challenge-figures";
import { classScoresOfEvidence } from "./evidence-cases";

/** Bounds are stored to six decimals. */
const ROUNDING = 1e-5;

type Figure = [name: string, stated: number | null, found: number | null];

function splitFigures(split: SplitEvidence, rule: PassRule): Figure[] {
  const scores = classScoresOfEvidence([split]);
  const { falseRejections, misses } = countMistakes(scores, rule);
  const [good, bad] = [scores.good.length, scores.bad.length];
  return [
    ["false rejections", split.falseRejections.count, falseRejections],
    ["good cases", split.falseRejections.of, good],
    ["bound on false rejections", split.falseRejections.upperBound, upperBound(falseRejections, good)],
    ["misses", split.misses.count, misses],
    ["bad cases", split.misses.of, bad],
    ["bound on misses", split.misses.upperBound, upperBound(misses, bad)],
    ["unscored cases", split.unscored, split.cases.length - good - bad],
    ["AUC", split.auc, separationOf(scores, rule.passWhen).auc],
  ];
}

function challengeFigures(stated: ChallengeEvidence, threshold: number): Figure[] {
  const found = challengeEvidence(stated.cases, threshold, stated.withoutFile);
  const counts = ["wrongRefutations", "rightRefutations", "otherBad", "otherGood"] as const;
  return [
    ...counts.flatMap((name) =>
      (["count", "of", "upperBound"] as const).map(
        (part): Figure => [`challenge's ${name}.${part}`, stated[name][part], found[name][part]],
      ),
    ),
    ["challenge's unscored cases", stated.unscored, found.unscored],
    ["challenge's AUC", stated.auc, found.auc],
  ];
}

function evidenceProblems(version: Version, file: string): string[] {
  if (!isScored(version)) return [];
  const { evidence, challenge } = version;
  return (["tune", "holdout"] as const).flatMap((split) =>
    [
      ...splitFigures(evidence[split], version),
      ...(challenge ? challengeFigures(challenge.evidence[split], challenge.threshold) : []),
    ]
      .filter(([, stated, found]) => Math.abs((stated ?? -1) - (found ?? -1)) > ROUNDING)
      .map(
        ([name, stated, found]) =>
          `For the ${split} split, ${file} states the ${name} as ${stated}, and its scores give ${found && Number(found.toFixed(6))}. Restore it from git, or publish again.`,
      ),
  );
}

/** Checks every version, since any can be released again. Gives the live one if it can be read. */
export function checkVersions(
  repo: string,
  rubric: string,
  live: number,
): { version?: Version; problems: string[] } {
  const problems: string[] = [];
  let found: Version | undefined;
  for (const number of new Set([live, ...listVersionNumbers(repo, rubric)])) {
    try {
      const version = readVersion(repo, rubric, number);
      const file = versionFile(repo, rubric, number).name;
      const misnamed = describeMisnamed(repo, rubric, number, version);
      if (misnamed) problems.push(misnamed);
      problems.push(...evidenceProblems(version, file));
      if (number === live) found = version;
    } catch (error) {
      if (!isRubricError(error)) throw error;
      problems.push(error.message);
    }
  }
  return { version: found, problems };
}
