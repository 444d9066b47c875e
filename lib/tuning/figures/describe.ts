import type { Range, Rate } from "@/lib/base/stats/bounds";
import { cappedError } from "@/lib/base/stats/error-cap";
import type { Worth } from "@/lib/base/stats/rejection-worth";
import { formatCount, formatPercent, formatScore, plural } from "@/lib/base/text/format";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { VariantKind } from "@/lib/rubrics/approach";
import type { Target } from "@/lib/rubrics/rubric-schema";
import { describeCost } from "@/lib/scoring/describe-estimate";
import type { JudgeComparison, JudgeResults } from "./compare-judges";
import type { Contradicted, Noise } from "./doubtful-cases";
import type { Leaderboard, Standing } from "./leaderboard";
import type { Detail, Figures } from "./read-figures";
import type { Conclusion, Paired, Results } from "./results";
import type { RejectionWorth } from "./worth";

// The screen and the command say the same things, in these words.

export const FINDINGS: Record<Conclusion, string> = {
  better: "better",
  worse: "worse",
  "cannot-tell": "cannot tell yet",
};

export function rangeText(range: Range): string {
  return range.map(formatPercent).join(" to ");
}

export function rateText({ count, of, interval }: Rate): string {
  return of === 0 ? "–" : `${formatCount(count)} of ${formatCount(of)} (${rangeText(interval)})`;
}

export function aucText({ auc, aucInterval }: Results): string {
  return aucInterval ? `${formatScore(auc)} (${aucInterval.map(formatScore).join(" to ")})` : "–";
}

export function baselineText(
  { id, isSameAsBaseline }: Pick<Standing, "id" | "isSameAsBaseline">,
  baseline: string,
): string {
  if (id === baseline) return "baseline";
  return isSameAsBaseline ? "same as baseline" : "";
}

export function pText(p: number): string {
  return p < 0.001 ? "p < 0.001" : `p = ${p.toFixed(3)}`;
}

export function precisionText({ precision, precisionInterval }: Worth): string {
  return precision === null ? "–" : `${formatPercent(precision)} (${rangeText(precisionInterval)})`;
}

export function latencyText({ latencyMs }: JudgeResults): string {
  return latencyMs === null ? "not measured" : `${formatCount(Math.max(1, Math.round(latencyMs)))} ms`;
}

export function costText({ costPerThousand }: JudgeResults): string {
  return describeCost(costPerThousand);
}

function describeFinding(
  name: string,
  baseline: string,
  { fixed, broken, finding }: Paired & { finding: Conclusion },
): string {
  const claim =
    finding === "cannot-tell"
      ? `Cannot tell yet whether ${name} is better than ${baseline}`
      : `${name} is ${finding} than ${baseline}`;
  return `${claim}: it fixes ${plural(fixed, "verdict")} and breaks ${formatCount(broken)}.`;
}

/** None for the baseline itself. The test weighs both errors alike, so a gain bought with the capped one is named. */
export function describeChallenge(
  { baseline, standings }: Leaderboard,
  id: string,
  target: Target,
): string | null {
  const standing = standings.find((each) => each.id === id);
  if (!standing?.challenge) return null;
  const capped = cappedError(target);
  const sentence = describeFinding(standing.title, baseline.title, standing.challenge);
  const added =
    standing[capped].count - (standings.find((each) => each.id === baseline.id)?.[capped].count ?? 0);
  if (standing.challenge.finding !== "better" || added <= 0) return sentence;
  const errors =
    capped === "misses" ? plural(added, "more miss", "more misses") : plural(added, "more false rejection");
  return `${sentence} But it makes ${errors}, the error that the target caps.`;
}

/** A sentence for each challenger, best first. */
export function describeChallenges(leaderboard: Leaderboard, target: Target): string[] {
  return leaderboard.standings.flatMap(({ id }) => describeChallenge(leaderboard, id, target) ?? []);
}

export function describeCases({ cases, mutants, examples }: Leaderboard): string {
  const share = (count: number) => (count === cases ? "all" : formatCount(count));
  return [
    plural(cases, "labelled case"),
    ...(examples > 0 ? [`${share(examples)} of them from the template's made-up examples`] : []),
    ...(mutants > 0 ? [`with ${plural(mutants, "mutant")} standing in for bad ones`] : []),
  ].join(", ");
}

export function describeGaps({ leftOut, unscored }: Leaderboard, otherLiveModel: string | null): string[] {
  return [
    ...(leftOut > 0 ? [`Left out as not scored by all: ${plural(leftOut, "case")}.`] : []),
    ...(unscored.length > 0 ? [`Too few scores to compare: ${unscored.join(", ")}.`] : []),
    ...(otherLiveModel
      ? [`The live threshold was set for ${otherLiveModel}, and these scores are another model's.`]
      : []),
  ];
}

/** For the holdout, the only split whose bound is a claim about new code. */
export function describeBound(standing: Standing, target: Target): string {
  const capped = cappedError(target);
  const [verb, kind] = capped === "misses" ? ["misses", "bad"] : ["rejects", "good"];
  if (standing[capped].of === 0) return `The holdout has no scored ${kind} case to test the target on.`;
  const cap = target[capped] ?? 0;
  const ending = standing.cappedAtMost <= cap ? "That meets" : "That is not enough to promise";
  return `${standing.title} ${verb} at most ${formatPercent(standing.cappedAtMost)} of ${kind} cases, 95% sure. ${ending} the target of ${formatPercent(cap)}.`;
}

export function describeReliability({ reliability, kind }: Detail, judgeKind: Figures["judgeKind"]): string {
  const caveat =
    kind === "wording" && capabilitiesOf({ kind: judgeKind }).isMatcher
      ? "The local judge's score is a ranking, not a probability: expect it off the diagonal, and go by the threshold."
      : "This holds for the labelled mix of good and bad cases, which may not be the repository's.";
  return `Mean squared error ${formatScore(reliability.brier)}; one guess for every case gets ${formatScore(reliability.brierOfGuessing)}. Lower is better. ${caveat}`;
}

function describeRateSource({ from, unlabelled, observedRate }: RejectionWorth): string {
  if (from === "given") return "The rate of bad cases is the one that you gave.";
  if (from === "observed")
    return `The rate is worked out from the ${formatPercent(observedRate ?? 0)} of rejections that you gave, allowing for this wording's errors.`;
  return `The rate is worked out from this wording rejecting ${formatCount(unlabelled.count)} of ${plural(unlabelled.of, "unlabelled case")}, allowing for its errors. It is the repository's only if those are a fair sample of it.`;
}

/** The finding, then where its rate comes from. */
export function describeWorth(worth: RejectionWorth): [string, string] {
  const { estimate, from } = worth;
  if (from === null) {
    return [
      "The repository's rate of bad cases is not known.",
      "Labelled cases are chosen, so their mix does not tell it. Give a rate, or import and score a sample without labelling it.",
    ];
  }
  if (!estimate) {
    return [
      "The rate of bad cases cannot be worked out.",
      "At this threshold the wording rejects bad cases no more often than good ones. Give a rate of bad cases instead.",
    ];
  }
  const { badRate, badRateInterval, precision, precisionInterval } = estimate;
  const rate = formatPercent(badRate) + (from === "given" ? "" : ` (${rangeText(badRateInterval)})`);
  if (from !== "given" && badRateInterval[0] === 0 && badRateInterval[1] === 1)
    return [
      "Cannot tell yet: these cases fit any rate of bad cases. Label more, or give a rate.",
      describeRateSource(worth),
    ];
  const outcome =
    precision === null
      ? "nothing would be rejected, going by these cases"
      : `a rejection is right ${formatPercent(precision)} of the time (${rangeText(precisionInterval)})`;
  return [`If ${rate} of real cases are bad, ${outcome}.`, describeRateSource(worth)];
}

export function describeNoise(
  { repeated, count, largestSpread }: Noise,
  judgeKind: Figures["judgeKind"],
  kind: VariantKind,
): string {
  if (kind !== "wording") return "It asks no judge, so the same code always gets the same score.";
  if (repeated === 0)
    return capabilitiesOf({ kind: judgeKind }).isDeterministic
      ? "The local judge samples nothing, so there is no repeat noise to measure."
      : "No case has been asked twice, so the noise is not known.";
  if (largestSpread === 0) return `Asking again moved no score, over ${plural(repeated, "case")}.`;
  return `Near enough to the threshold to flip when asked again: ${formatCount(count)} of ${plural(repeated, "repeated case")}. The widest spread is ${formatScore(largestSpread)}.`;
}

export function describeContradicted({ count, of, variants }: Contradicted): string {
  if (count === 0) return `None of ${plural(of, "label")} is contradicted by every variant.`;
  const who = variants === 1 ? "The only scored variant contradicts" : `All ${variants} variants contradict`;
  return `${who} ${formatCount(count)} of ${plural(of, "label")}. The label may be wrong, the thresholds may be cautious, or the judge may not see what decides it.`;
}

export function describeJudges({ own, other, challenge, cases, leftOut, mutants }: JudgeComparison): string {
  if (!challenge) return `${own.name} and ${other.name} have not both scored a good and a bad case yet.`;
  return [
    describeFinding(other.name, own.name, challenge),
    `They agree on ${formatCount(challenge.agreed)} of ${plural(cases, "tune case")}, each at its own suggested threshold.`,
    ...(mutants > 0 ? ["Mutants stand in for bad cases."] : []),
    ...(leftOut > 0 ? [`Left out as not scored by both: ${formatCount(leftOut)}.`] : []),
  ].join(" ");
}

export function describeOpenings({ good, bad, openings }: Figures["holdout"]): string {
  const opened =
    openings.length === 0 ? "has never been opened" : `has been opened ${plural(openings.length, "time")}`;
  return `The holdout has ${formatCount(good)} good and ${plural(bad, "bad case")}, and ${opened}.`;
}
