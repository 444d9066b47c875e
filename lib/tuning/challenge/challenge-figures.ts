import type { Label } from "@/lib/base/files/label-schema";
import { upperBound } from "@/lib/base/stats/bounds";
import { type ClassScores, separationOf } from "@/lib/base/stats/separation";
import { suggestThreshold } from "@/lib/base/stats/suggest-threshold";
import { formatPercent, plural } from "@/lib/base/text/format";
import { refutes } from "@/lib/checks/challenge-result";
import type { ChallengeEvidence, ErrorCount } from "@/lib/rubrics/version-schema";
import { describeShortfall } from "../figures/describe-shortfall";

type Scored = ChallengeEvidence["cases"][number];

const scoresOf = (cases: readonly Scored[], label: Label) =>
  cases.flatMap((each) => (each.label === label ? (each.score ?? []) : [])).sort((a, b) => a - b);

export function challengeScores(cases: readonly Scored[]): ClassScores {
  return { good: scoresOf(cases, "pass"), bad: scoresOf(cases, "fail") };
}

/** Keeps to the cap on all bad cases and on the true rejections alone, so that easy fillers cannot loosen it. */
export function suggestRefutingThreshold(cases: readonly Scored[], cap: number): number | null {
  const { good, bad } = challengeScores(cases);
  const rejections = cases.filter(({ rejected }) => rejected);
  const thresholds = [bad, scoresOf(rejections, "fail")].flatMap(
    (each) => suggestThreshold({ good, bad: each }, true, { misses: cap })?.threshold ?? [],
  );
  return thresholds.length > 0 ? Math.max(...thresholds) : null;
}

export function challengeEvidence(
  cases: readonly Scored[],
  threshold: number,
  withoutFile: number,
): ChallengeEvidence {
  function refuted(label: Label, rejected: boolean): ErrorCount {
    const scores = scoresOf(
      cases.filter((each) => each.rejected === rejected),
      label,
    );
    const count = scores.filter((score) => refutes(score, threshold)).length;
    return { count, of: scores.length, upperBound: Number(upperBound(count, scores.length).toFixed(6)) };
  }
  return {
    auc: separationOf(challengeScores(cases), true).auc,
    wrongRefutations: refuted("fail", true),
    rightRefutations: refuted("pass", true),
    otherBad: refuted("fail", false),
    otherGood: refuted("pass", false),
    withoutFile,
    unscored: cases.filter(({ score }) => score === null).length,
    cases: cases.map(({ id, label, rejected, score }) => ({ id, label, rejected, score })),
  };
}

/** The four counts, by the names that people read. Each is a count of refutations. */
export function namedCounts(evidence: ChallengeEvidence): [string, ErrorCount][] {
  return [
    ["True rejections (should be rare)", evidence.wrongRefutations],
    ["False rejections (should be common)", evidence.rightRefutations],
    ["Other bad cases", evidence.otherBad],
    ["Other good cases", evidence.otherGood],
  ];
}

/** What one split's evidence cannot bear. */
export function challengeWarnings(evidence: ChallengeEvidence, cap: number, split: string): string[] {
  const { wrongRefutations: wrong, rightRefutations: right, withoutFile } = evidence;
  return [
    wrong.upperBound > cap &&
      `The ${split} cannot promise that the challenge refutes at most ${formatPercent(cap)} of true rejections: ${describeShortfall(wrong, "true rejection")}. Label more bad cases.`,
    right.count === 0 &&
      `The ${split} shows no gain from the challenge: it refutes 0 of ${plural(right.of, "false rejection")}.`,
    withoutFile > 0 &&
      `The ${split} leaves out ${plural(withoutFile, "rejection")} whose file git does not have at the case's origin commit.`,
  ].filter((warning) => warning !== false);
}
