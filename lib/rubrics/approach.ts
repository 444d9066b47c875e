import { isSameQuestion, type Question, questionLength, questionOf } from "@/lib/judges/question";
import type { Learned } from "./learned-schema";
import type { Pattern } from "./pattern-schema";
import type { Variant } from "./variant-schema";

/** The simplest first. */
export const VARIANT_KINDS = ["pattern", "learned", "wording"] as const;
export type VariantKind = (typeof VARIANT_KINDS)[number];

/** How a variant or a version comes by its score. It has one of these. */
export interface Approach {
  question?: Question;
  pattern?: Pattern;
  /** With the id of its weights, once it is fitted. */
  learned?: Learned & { id?: string };
}

/** What names a pattern or a learned model, where a judge's model otherwise stands. */
export function scorerNameOf({ learned }: Approach): string {
  return learned ? `learned model ${learned.id ?? ""}`.trim() : "pattern";
}

export function approachOf(variant: Variant, modelId?: string): Approach {
  if (variant.pattern) return { pattern: variant.pattern };
  return variant.learned
    ? { learned: { ...variant.learned, id: modelId } }
    : { question: questionOf(variant) };
}

export function kindOf({ pattern, learned }: Pick<Approach, "pattern" | "learned">): VariantKind {
  return pattern ? "pattern" : learned ? "learned" : "wording";
}

/** Equal for patterns that score alike, whatever order their keys were written in. */
export function patternKeyOf({ regex, field, rule, onlyPaths, not = false }: Pattern): string {
  return JSON.stringify([regex && [regex].flat(), field, rule, onlyPaths, not]);
}

export function isSameApproach(a: Approach, b: Approach): boolean {
  if (a.question && b.question) return isSameQuestion(a.question, b.question);
  if (a.pattern && b.pattern) return patternKeyOf(a.pattern) === patternKeyOf(b.pattern);
  return a.learned?.id !== undefined && a.learned.id === b.learned?.id;
}

/** How much there is to read. Of two that rank alike, the shorter leads. */
export function lengthOf({ question, pattern }: Approach): number {
  return question ? questionLength(question) : pattern ? 0 : 1;
}
