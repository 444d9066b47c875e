import { aucInterval } from "@/lib/base/stats/auc-interval";
import { mcnemar, type Range, type Rate, rateOf } from "@/lib/base/stats/bounds";
import { classScores, countMistakes, decidingRows, type ScoredRow, valueFor } from "@/lib/base/stats/figures";
import { separationOf } from "@/lib/base/stats/separation";
import { mistakeOf } from "@/lib/base/stats/verdict";
import type { ComparedWording } from "../compared-wordings";

export type Scorer = Pick<ComparedWording, "id" | "rule">;

/** How one wording did on some real, labelled cases. */
export interface Results {
  auc: number | null;
  aucInterval: Range | null;
  falseRejections: Rate;
  misses: Rate;
}

export function resultsOf(rows: readonly ScoredRow[], { id, rule }: Scorer): Results {
  const scores = classScores(rows, id);
  const { auc } = separationOf(scores, rule.passWhen);
  const { falseRejections, misses } = countMistakes(scores, rule);
  return {
    auc,
    aucInterval: auc === null ? null : aucInterval(auc, scores.good.length, scores.bad.length),
    falseRejections: rateOf(falseRejections, scores.good.length),
    misses: rateOf(misses, scores.bad.length),
  };
}

/** For `countedRows`. Mutants that stand in give the AUC, but promise nothing about real misses. */
export function comparedResultsOf(counted: readonly ScoredRow[], wording: Scorer): Results {
  const { auc, aucInterval } = resultsOf(decidingRows(counted), wording);
  return { ...resultsOf(counted, wording), auc, aucInterval };
}

export function isRealAndLabelled({ label, synthetic }: ScoredRow): boolean {
  return label !== null && !synthetic;
}

export function isWrong(row: ScoredRow, { id, rule }: Scorer): boolean {
  return mistakeOf(row.label, valueFor(row.scores, id), rule) !== null;
}

export interface Paired {
  fixed: number;
  broken: number;
  /** Exact McNemar. */
  p: number;
}

/** Both must have scored every row. */
export function pairedWith(rows: readonly ScoredRow[], wording: Scorer, baseline: Scorer): Paired {
  const changed = rows.filter((row) => isWrong(row, wording) !== isWrong(row, baseline));
  const broken = changed.filter((row) => isWrong(row, wording)).length;
  const fixed = changed.length - broken;
  return { fixed, broken, p: mcnemar(fixed, broken) };
}

export type Conclusion = "better" | "worse" | "cannot-tell";

export function conclusionOf({ fixed, broken }: Paired, isSignificant: boolean): Conclusion {
  if (!isSignificant) return "cannot-tell";
  return fixed > broken ? "better" : "worse";
}
