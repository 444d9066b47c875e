import { describeRate, interval } from "@/lib/base/stats/bounds";
import { BIN_COUNT, histogram } from "@/lib/base/stats/histogram";
import { describeSuggestion } from "@/lib/base/stats/suggest-threshold";
import { formatScore, formatThreshold, plural } from "@/lib/base/text/format";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { ModelSummary } from "@/lib/scoring/computed-variants";
import { describeSuspects, type SuspectLabels } from "@/lib/tuning/advice/suspect-labels";
import type { VariantFigures } from "@/lib/tuning/calibrate";
import { weightsText } from "./variant-text";

const BARS = " ▁▂▃▄▅▆▇█";
const WEIGHTS_SHOWN = 6;
const BIN_WIDTH = 3;
const WIDTH = BIN_COUNT * BIN_WIDTH;

/** What a report says of a variant beside its figures. */
export interface Extras {
  learned?: ModelSummary;
  fitted?: boolean;
  suspects: SuspectLabels | null;
}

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

export function describeVariant(
  figures: VariantFigures,
  { target, passWhen }: Rubric,
  { learned, suspects }: Extras,
): string {
  if (learned?.needs) return `${figures.id}  has no scores yet. ${learned.needs.message}`;
  const { id, threshold, from, ranked, scores, suggestion, unscored, errors, cut, mutants } = figures;
  const separation = `AUC ${formatScore(ranked.auc)}  gap ${formatScore(ranked.gap)}${ranked.isAgainstMutants && ranked.auc !== null ? " (on mutants)" : ""}`;
  return [
    `${id}${figures.kind === "wording" || figures.kind === id ? "" : ` (${figures.kind})`}  threshold ${formatThreshold(threshold)} (${from})`,
    ...drawHistogram(figures),
    `  false rejections ${describeMistakes(figures.falseRejections, scores.good.length, "good")}`,
    `  misses           ${describeMistakes(figures.misses, scores.bad.length, mutants.scores.length > 0 ? "real bad" : "bad")}`,
    ...(mutants.scores.length > 0
      ? [
          `  mutants missed   ${describeRate(mutants.misses, mutants.scores.length)}, AUC ${formatScore(mutants.auc)}; synthetic, so counted apart`,
        ]
      : []),
    `  ${separation}`,
    ...(unscored > 0 ? [`  not scored: ${plural(unscored, "case")}, ${errors} through errors`] : []),
    ...(cut > 0 ? [`  cut to fit the judge: ${plural(cut, "case")}`] : []),
    ...(suggestion
      ? [`  Suggested ${formatThreshold(suggestion.threshold)}. ${describeSuggestion(suggestion, target)}`]
      : []),
    ...(suspects
      ? [`  ${describeSuspects(suspects)}`, `  They are ${suspects.cases.map((each) => each.id).join(" ")}`]
      : []),
    ...(learned
      ? [
          weightsText(
            {
              ...learned,
              up: learned.up.slice(0, WEIGHTS_SHOWN),
              down: learned.down.slice(0, WEIGHTS_SHOWN),
            },
            passWhen,
          ),
        ]
      : []),
  ].join("\n");
}

export function jsonOf(figures: VariantFigures, { learned, suspects, fitted = false }: Extras): object {
  const { id, threshold, auc, gap, falseRejections, misses, unscored, errors, cut, suggestion } = figures;
  const { scores, mutants } = figures;
  const [good, bad] = [scores.good.length, scores.bad.length];
  return {
    id,
    kind: figures.kind,
    ...(figures.kind === "pattern" && { fitted }),
    ...(learned && { learned }),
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
    suspects,
    mutants: { cases: mutants.scores.length, misses: mutants.misses, auc: mutants.auc },
    intervals: { falseRejections: interval(falseRejections, good), misses: interval(misses, bad) },
    histogram: { good: histogram(scores.good), bad: histogram(scores.bad) },
  };
}
