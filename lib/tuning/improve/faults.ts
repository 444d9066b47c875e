import { mistakeOf } from "@/lib/base/stats/verdict";
import { formatScore, formatThreshold, plural } from "@/lib/base/text/format";
import type { Question } from "@/lib/judges/question";
import { countGroups } from "@/lib/scoring/folds";
import type { Scores, TuneCase } from "../conventions/tune-cases";
import { applyEdit, countWords, type Edit, wordsIn } from "./edit";
import type { Limits } from "./limits";
import type { Figures, Gain } from "./measure";
import type { Fault } from "./search-log";

/** Less than this is within what one case or a judge's noise can do. */
const LEAST_GAIN = 0.004;
/** Of the gap or of AUC. */
const LEAST_WIDENING = 0.02;

export const errorsOf = ({ falseRejections, misses }: Figures): number => falseRejections + misses;

export function wordsFault(question: Question, edit: Edit, limits: Required<Limits>): Fault | undefined {
  const old = new Set(wordsIn(edit.from));
  const added = edit.kind === "drop-phrase" ? 0 : wordsIn(edit.to).filter((word) => !old.has(word)).length;
  if (added > limits.editWords)
    return {
      rule: "words",
      reason: `It brings ${plural(added, "new word")}; an edit may bring ${limits.editWords}.`,
    };
  const total = countWords(applyEdit(question, edit));
  if (total <= Math.max(limits.maxWords, countWords(question))) return undefined;
  return {
    rule: "words",
    reason: `It makes the wording ${total} words long; the budget is ${limits.maxWords}.`,
  };
}

export interface EditResult {
  scores: Scores;
  figures: Figures;
  gain: Gain;
}

export function pinnedFault(
  held: readonly TuneCase[],
  { scores, figures }: EditResult,
  passWhen: boolean,
): Fault | undefined {
  const broken = held.find(({ id, label }) => mistakeOf(label, scores.get(id), { ...figures, passWhen }));
  return broken && { rule: "pinned", reason: `It breaks the pinned case ${broken.id} (${broken.place}).` };
}

const gapText = (gap: number) =>
  gap < 0 ? `overlap by ${formatScore(-gap)}` : `lie ${formatScore(gap)} apart`;

export function describeChange(before: Figures, after: Figures): string {
  const errors = (figures: Figures) =>
    `${errorsOf(figures)} at threshold ${formatThreshold(figures.threshold)}`;
  return [
    `Wrong verdicts: ${errors(before)} → ${errors(after)}.`,
    `AUC ${formatScore(before.auc)} → ${formatScore(after.auc)}.`,
    `Good and bad scores ${gapText(before.gap)} → ${gapText(after.gap)}.`,
  ].join(" ");
}

/** While the classes overlap, the gap closes by pairs of cases coming into order, which is what AUC counts. */
export function gainFault(
  cases: readonly TuneCase[],
  before: Figures,
  { figures, gain }: EditResult,
): Fault | undefined {
  const change = describeChange(before, figures);
  const fewerErrors = errorsOf(before) - errorsOf(figures);
  const isWider =
    fewerErrors >= 0 &&
    (figures.gap >= before.gap + LEAST_WIDENING || figures.auc >= before.auc + LEAST_WIDENING);
  if (figures.auc < before.auc)
    return { rule: "no-gain", reason: `It puts more cases out of order. ${change}` };
  const helps = fewerErrors > 0 ? gain.overall > 0 : isWider && gain.overall >= LEAST_GAIN;
  if (!helps)
    return {
      rule: "no-gain",
      reason: `It neither puts verdicts right nor sets good and bad scores much further apart. ${change}`,
    };

  // Leaving out a group must leave some of each class to measure.
  const canSpare = ["pass", "fail"].every(
    (label) => countGroups(cases.filter((each) => each.label === label)) >= 3,
  );
  if (!canSpare || gain.withoutBestGroup > gain.overall / 10) return undefined;
  return { rule: "narrow", reason: `Its gain rests on the cases of one file or group, ${gain.bestGroup}.` };
}
