import { describeRate, interval } from "@/lib/base/stats/bounds";
import { restsOnMutants } from "@/lib/base/stats/figures";
import { BIN_COUNT, histogram } from "@/lib/base/stats/histogram";
import { describeRanking, RESTS_ON_MUTANTS } from "@/lib/base/stats/ranking";
import { describeSuggestion } from "@/lib/base/stats/suggest-threshold";
import { formatScore, formatThreshold, plural } from "@/lib/base/text/format";
import { balanceOf, countMasked, describeMasked } from "@/lib/cases/set-summary";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { describeLeftOut } from "@/lib/scoring/left-out";
import { openRubricContext, wordingsOf } from "@/lib/scoring/rubric-context";
import { calibrate, type VariantFigures } from "@/lib/tuning/calibrate";
import { type FigureOptions, readFigures } from "@/lib/tuning/figures/read-figures";
import { scoreHoldout } from "@/lib/tuning/figures/score-holdout";
import { describeFailures } from "@/lib/tuning/judge-failures";
import { describeSetAside } from "@/lib/tuning/own-threshold";
import { readScoredWordings } from "@/lib/tuning/scored-wordings";
import { nextSteps } from "./next-steps";
import type { CommandOutput } from "./output";
import { describeSections } from "./report-sections";
import { showRunProgress } from "./run";
import type { ReportFlags } from "./usage/report";

const BARS = " ▁▂▃▄▅▆▇█";
const BIN_WIDTH = 3;
const WIDTH = BIN_COUNT * BIN_WIDTH;

function drawHistogram({ scores, threshold }: VariantFigures): string[] {
  const [good, bad] = [histogram(scores.good), histogram(scores.bad)];
  const tallest = Math.max(1, ...good, ...bad);
  const row = (counts: number[]) =>
    counts.map((count) => BARS.charAt(Math.ceil((count / tallest) * 8)).repeat(BIN_WIDTH)).join("");
  return [
    `  good |${row(good)}| ${scores.good.length}`,
    `  bad  |${row(bad)}| ${scores.bad.length}`,
    `       0${"^".padStart(Math.min(WIDTH, Math.floor(threshold * WIDTH) + 1), "-").padEnd(WIDTH, "-")}1`,
  ];
}

function describeMistakes(count: number, of: number, kind: string): string {
  return of === 0 ? `unknown: no ${kind} case has a score` : describeRate(count, of);
}

function describeVariant(figures: VariantFigures, { target }: Rubric): string {
  const { id, threshold, from, ranked, scores, suggestion, unscored, errors, cut, mutants } = figures;
  const separation = `AUC ${formatScore(ranked.auc)}  gap ${formatScore(ranked.gap)}${ranked.isAgainstMutants && ranked.auc !== null ? " (on mutants)" : ""}`;
  return [
    `${id}  ${separation}  threshold ${formatThreshold(threshold)} (${from})`,
    ...drawHistogram(figures),
    `  false rejections ${describeMistakes(figures.falseRejections, scores.good.length, "good")}`,
    `  misses           ${describeMistakes(figures.misses, scores.bad.length, mutants.scores.length > 0 ? "real bad" : "bad")}`,
    ...(mutants.scores.length > 0
      ? [
          `  mutants missed   ${describeRate(mutants.misses, mutants.scores.length)}, AUC ${formatScore(mutants.auc)}; synthetic, so counted apart`,
        ]
      : []),
    ...(unscored > 0 ? [`  not scored: ${plural(unscored, "case")}, ${errors} through errors`] : []),
    ...(cut > 0 ? [`  cut to fit the judge: ${plural(cut, "case")}`] : []),
    ...(suggestion
      ? [`  Suggested ${formatThreshold(suggestion.threshold)}. ${describeSuggestion(suggestion, target)}`]
      : []),
  ].join("\n");
}

function jsonOf(figures: VariantFigures): object {
  const { id, threshold, auc, gap, falseRejections, misses, unscored, errors, cut, suggestion } = figures;
  const { scores, mutants } = figures;
  const [good, bad] = [scores.good.length, scores.bad.length];
  return {
    id,
    threshold,
    thresholdFrom: figures.from,
    auc,
    gap,
    good,
    bad,
    falseRejections,
    misses,
    unscored,
    errors,
    cut,
    suggestion,
    mutants: { cases: mutants.scores.length, misses: mutants.misses, auc: mutants.auc },
    intervals: { falseRejections: interval(falseRejections, good), misses: interval(misses, bad) },
    histogram: { good: histogram(scores.good), bad: histogram(scores.bad) },
  };
}

function stepsAfter(rubric: string, variants: VariantFigures[], leaderId: string | undefined): string[] {
  if (variants.some(({ unscored }) => unscored > 0)) return [`run ${rubric}`];
  const leader = variants.find(({ id }) => id === leaderId);
  if (!leader) return [];
  const chosen = `${rubric} --variant ${leader.id}`;
  const isEverWrong = leader.falseRejections + leader.misses > 0;
  return [...(isEverWrong ? [`review ${chosen}`, `improve ${chosen}`] : []), `publish ${chosen}`];
}

export async function report(
  repo: string,
  rubric: string,
  flags: Pick<ReportFlags, keyof FigureOptions | "split" | "threshold" | "judge" | "show">,
): Promise<CommandOutput> {
  const rubricContext = await openRubricContext(repo, rubric, flags.judge);
  if (rubricContext.draft.rubric.variants.length === 0) {
    const { json, text } = (await import("./gates")).gatesOnHistory(rubricContext);
    return { json: { ...json, variants: [], winner: null }, text };
  }
  if (flags.split !== "tune") await scoreHoldout(rubricContext, flags, { onProgress: showRunProgress });
  const scored = readScoredWordings(rubricContext, flags.threshold);
  const { table, tuning } = scored;
  const { isOpening, ...figures } = await readFigures(rubricContext, scored, flags, {
    split: flags.split,
    through: "report",
  });
  const shown = table.rows.filter(({ split }) => flags.split === "all" || split === flags.split);
  const { variants, ranking } = calibrate(rubricContext.draft.rubric.variants, tuning, {
    shown,
    threshold: flags.threshold,
  });

  const { good, bad, unlabelled, byModel, synthetic } = balanceOf(shown);
  const masked = countMasked(shown);
  const { judge, model, recorded, stale } = table;
  return {
    json: {
      rubric,
      split: flags.split,
      judge,
      model,
      recorded,
      stale,
      masked,
      variants: variants.map(jsonOf),
      winner: ranking.order[0] ?? null,
      ranking,
      ...figures,
    },
    text: [
      [
        `${rubric}, ${flags.split === "all" ? "both splits" : `${flags.split} split`}: ${plural(good + bad, "labelled case")}${byModel ? ` (${byModel} model-labelled)` : ""}, ${unlabelled} unlabelled${synthetic ? `, ${plural(synthetic, "mutant")}` : ""}`,
        `Judge ${judge}: ${model ?? `no scores yet; run "rubric run ${rubric}"`}${recorded ? " (recorded scores)" : ""}`,
        ...describeMasked(masked),
        ...(isOpening ? ["This opening of the holdout has been recorded."] : []),
      ].join("\n"),
      ...variants.map((figures) => describeVariant(figures, rubricContext.draft.rubric)),
      describeRanking(ranking),
      ...(restsOnMutants(shown) ? [RESTS_ON_MUTANTS] : []),
      ...describeSections(rubric, figures, flags),
      // Another judge or threshold makes this a what-if, which those commands would not follow.
      ...(flags.judge || flags.threshold !== undefined
        ? []
        : nextSteps(stepsAfter(rubric, variants, ranking.order[0]))),
    ].join("\n\n"),
    warnings: [
      ...describeLeftOut(rubricContext, wordingsOf(rubricContext)),
      ...describeFailures(shown, scored.wordings),
      ...(stale > 0
        ? [
            `${plural(stale, "score")} from another model ${stale === 1 ? "is" : "are"} left out. Run the rubric again.`,
          ]
        : []),
      ...rubricContext.draft.rubric.variants.flatMap((variant) =>
        describeSetAside(variant.id, variant, model),
      ),
    ],
  };
}
