import { mcnemar, RISK, upperBound } from "@/lib/base/stats/bounds";
import { classScores, countMistakes, finalScoreOf, mutantScores, valueFor } from "@/lib/base/stats/figures";
import { RESTS_ON_MUTANTS } from "@/lib/base/stats/ranking";
import { separationOf } from "@/lib/base/stats/separation";
import { mistakeOf, type PassRule } from "@/lib/base/stats/verdict";
import { formatPercent, plural } from "@/lib/base/text/format";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Target } from "@/lib/rubrics/rubric-schema";
import type { ScoredVersion, SplitEvidence } from "@/lib/rubrics/version-schema";
import { lacksContext, type ScoreRow } from "@/lib/scoring/score-table";
import { describeShortfall } from "@/lib/tuning/figures/describe-shortfall";

export function splitEvidence(rows: readonly ScoreRow[], variant: string, rule: PassRule): SplitEvidence {
  const scores = classScores(rows, variant);
  const { falseRejections, misses } = countMistakes(scores, rule);
  const counted = (count: number, of: number) => ({
    count,
    of,
    upperBound: Number(upperBound(count, of).toFixed(6)),
  });
  const mutants = mutantScores(rows, variant);
  const cases = rows.flatMap(({ id, label, source, scores, finalScores = {}, cut, synthetic }) => {
    if (!label || !source || synthetic) return [];
    const [score = null, finalScore] = [valueFor(scores, variant), valueFor(finalScores, variant)];
    return { id, label, source, score, ...(finalScore !== undefined && { finalScore }), ...(cut && { cut }) };
  });
  const fittedMutants = rows
    .filter(({ synthetic, finalScores = {} }) => synthetic && Object.hasOwn(finalScores, variant))
    .map(({ id, scores }) => [id, valueFor(scores, variant)]);
  return {
    auc: separationOf(scores, rule.passWhen).auc,
    falseRejections: counted(falseRejections, scores.good.length),
    misses: counted(misses, scores.bad.length),
    ...(mutants.length > 0 && {
      mutantMisses: counted(countMistakes({ good: [], bad: mutants }, rule).misses, mutants.length),
    }),
    unscored: cases.filter(({ score }) => score === null).length,
    cases,
    ...(fittedMutants.length > 0 && { mutantScores: Object.fromEntries(fittedMutants) }),
  };
}

/** What the evidence cannot bear. These are kept with the version and stop nothing. */
export function evidenceWarnings(tune: SplitEvidence, holdout: SplitEvidence, target: Target): string[] {
  const [errors, cap, what] =
    target.misses === undefined
      ? [holdout.falseRejections, target.falseRejections ?? 0, "false rejections"]
      : [holdout.misses, target.misses, "misses"];
  const cases = [...tune.cases, ...holdout.cases];
  const byModel = cases.filter(({ source }) => source === "model").length;
  const warnings: string[] = [];
  if (errors.upperBound > cap) {
    warnings.push(
      `The holdout cannot promise at most ${formatPercent(cap)} ${what}: ${describeShortfall(errors, target.misses === undefined ? "good case" : "bad case")}. Label more cases.`,
    );
  }
  const [other, kind] =
    target.misses === undefined ? [holdout.misses, "bad"] : [holdout.falseRejections, "good"];
  if (errors.of > 0 && other.of === 0)
    warnings.push(`The holdout has no scored ${kind} case, so it tests only one kind of error. Label some.`);
  // A threshold can always meet the target by passing, or by rejecting, nearly everything.
  if (other.count > other.of / 2) {
    const does = target.misses === undefined ? "lets through" : "rejects";
    warnings.push(
      `It ${does} most ${kind} cases: ${other.count} of ${other.of} in the holdout. Improve the variant, or move the threshold.`,
    );
  }
  if (tune.mutantMisses && tune.misses.of === 0) warnings.push(RESTS_ON_MUTANTS);
  if (byModel > 0) warnings.push(`${byModel} of the ${plural(cases.length, "case")} are model-labelled.`);
  return warnings;
}

/**
 * Reasons not to publish, which only a stated reason overrides. The live version is judged by the
 * scores in its evidence, and on newer cases by those that the rows hold under `LIVE`.
 */
export function objections(
  rows: readonly ScoreRow[],
  variant: string,
  rule: PassRule,
  live?: ScoredVersion,
): string[] {
  const labelled = rows.filter((row) => row.label !== null && !row.synthetic);
  const scoreOf = (row: ScoreRow) => valueFor(row.scores, variant);
  const isWrong = (row: ScoreRow) => mistakeOf(row.label, scoreOf(row), rule) !== null;
  const found: string[] = [];

  const pinned = labelled.filter(
    (row) => row.pinned && mistakeOf(row.label, finalScoreOf(row, variant), rule),
  );
  if (pinned.length > 0) {
    found.push(
      `It gets ${plural(pinned.length, "pinned case")} wrong: ${pinned.map(({ id }) => id).join(", ")}.`,
    );
  }
  const unscored = labelled.filter((row) => scoreOf(row) === undefined && !lacksContext(row, variant)).length;
  if (unscored > 0) found.push(`It has no score for ${plural(unscored, "labelled case")}. Run it first.`);

  if (live) {
    const liveScores = new Map(
      [...live.evidence.tune.cases, ...live.evidence.holdout.cases].map((c) => [c.id, c.score]),
    );
    const liveScore = (row: ScoreRow) => liveScores.get(row.id) ?? valueFor(row.scores, LIVE);
    const shared = labelled.filter((row) => scoreOf(row) !== undefined && liveScore(row) !== undefined);
    const wasWrong = (row: ScoreRow) => mistakeOf(row.label, liveScore(row), live) !== null;
    const fixed = shared.filter((row) => wasWrong(row) && !isWrong(row)).length;
    const broken = shared.filter((row) => !wasWrong(row) && isWrong(row)).length;
    if (broken > fixed && mcnemar(fixed, broken) < RISK) {
      found.push(
        `It is worse than the live v${live.version}: it breaks ${plural(broken, "verdict")} and fixes ${fixed}.`,
      );
    }
  }
  return found;
}
