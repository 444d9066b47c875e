import { RubricError } from "@/lib/base/errors";
import { isSameQuestion, type Question } from "@/lib/judges/question";
import { readWordingEvents } from "@/lib/rubrics/events";
import { rewordVariant } from "@/lib/rubrics/put-variant";
import { isWording } from "@/lib/rubrics/variant-schema";
import { wordingOf } from "@/lib/scoring/request-keys";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { readScoreTable } from "@/lib/scoring/score-table";
import { calibrate, type VariantFigures } from "./calibrate";
import { readTuning } from "./read-tuning";

export interface EarlierWording
  extends Pick<VariantFigures, "auc" | "threshold" | "falseRejections" | "misses" | "unscored"> {
  key: string;
  variant: string;
  question: Question;
  replacedAt: string;
  by?: string;
  good: number;
  bad: number;
}

function listEarlier({ repo, draft }: RubricContext) {
  const isCurrent = (variant: string, question: Question) =>
    draft.rubric.variants.some(
      (each) => each.id === variant && isWording(each) && isSameQuestion(each, question),
    );
  const events = readWordingEvents(repo, draft.name)
    .filter(({ variant, question }) => !isCurrent(variant, question))
    .map(({ variant, question, at, by }) => {
      const key = `${variant}@${wordingOf({ id: variant, ...question }).key.slice(0, 6)}`;
      return [key, { key, variant, question, replacedAt: at, by }] as const;
    });
  return [...new Map(events).values()].sort((a, b) => b.replacedAt.localeCompare(a.replacedAt));
}

/** Wordings that were replaced or deleted, newest first, with what their cached scores make of today's labels. */
export function readEarlierWordings(rubricContext: RubricContext): EarlierWording[] {
  const earlier = listEarlier(rubricContext);
  const variants = earlier.map(({ key, question }) => ({ id: key, ...question }));
  const figures = calibrate(
    variants,
    readTuning(rubricContext, readScoreTable(rubricContext, variants.map(wordingOf))),
  ).variants;
  return earlier.map((wording, index) => {
    const { ranked, threshold, falseRejections, misses, unscored, scores } = figures[index] as VariantFigures;
    return {
      ...wording,
      auc: ranked.auc,
      threshold,
      falseRejections,
      misses,
      unscored,
      good: scores.good.length,
      bad: scores.bad.length,
    };
  });
}

/** The wording that it replaces becomes an earlier one in its turn. */
export function restoreWording(rubricContext: RubricContext, key: string): string {
  const { repo, draft } = rubricContext;
  const found = listEarlier(rubricContext).find((wording) => wording.key === key);
  if (found) return rewordVariant(repo, draft.name, found.variant, found.question);
  throw new RubricError(
    "not-found",
    `There is no earlier wording "${key}". List them with "rubric wordings ${draft.name}".`,
  );
}
