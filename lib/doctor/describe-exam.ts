import { formatCount, formatScore } from "@/lib/base/text/format";
import { describeCost } from "@/lib/scoring/describe-estimate";
import type { PaperResult } from "./exam";

// The screen and the command say the same things, in these words.

const QUESTIONS: Record<PaperResult["kind"], string> = {
  matching: "Matching: finds the calls that you name",
  negation: "Negation: reads “never”",
  reasoning: "Reasoning: relates a comment to its code",
};

const GOOD_AUC = 0.85;
/** On so few cases, chance alone reaches this one time in twenty. */
const WEAK_AUC = 0.7;

export const EXAM_HEAD = ["Question", "Result", "AUC", "Time a case", "Cost of 1,000"];

export const EXAM_CAVEAT =
  "AUC is how often a good case scores better than a bad one: 0.5 is chance. These are a few made-up, model-labelled cases, so take them as a first look. Your own labels are the measure.";

function gradeOf({ auc, errors, cases }: PaperResult): string {
  if (auc === null) return "no scores";
  const grade = auc >= GOOD_AUC ? "good" : auc >= WEAK_AUC ? "weak" : "no better than chance";
  return errors > 0 ? `${grade}; ${errors} of ${cases} got no score` : grade;
}

export function examRow(result: PaperResult): string[] {
  const { kind, auc, msPerCase: ms, costPerCase: cost } = result;
  return [
    QUESTIONS[kind],
    gradeOf(result),
    formatScore(auc),
    ms === null ? "–" : `${formatCount(Math.max(1, Math.round(ms)))} ms`,
    describeCost(cost && cost * 1000),
  ];
}
