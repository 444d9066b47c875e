import * as z from "zod";
import { nameSchema, probabilitySchema, writtenObject } from "@/lib/base/files/schema-parts";
import { contextKindsSchema, type Question } from "@/lib/judges/question";
import { type Learned, learnedSchema } from "./learned-schema";
import { type Pattern, patternSchema } from "./pattern-schema";

export const wordsSchema = z.string().trim().min(1);

const writtenSchema = writtenObject({
  id: nameSchema,
  statement: wordsSchema.optional(),
  trueWhen: z.array(wordsSchema).optional(),
  falseWhen: z.array(wordsSchema).optional(),
  context: contextKindsSchema.optional(),
  pattern: patternSchema.optional(),
  /** The pattern was proposed from the labels, so its figures on them flatter it. */
  fitted: z.boolean().optional(),
  learned: learnedSchema.nullish(),
  threshold: probabilitySchema.optional(),
  /** The model whose scores the threshold was set on. Under any other, it is not used. */
  thresholdModel: wordsSchema.optional(),
});
type Written = z.infer<typeof writtenSchema>;

type Shared = Pick<Written, "id" | "threshold" | "thresholdModel">;
export type WordingVariant = Shared &
  Question & { pattern?: undefined; learned?: undefined; fitted?: undefined };
export type PatternVariant = Shared & { pattern: Pattern; fitted?: boolean; learned?: undefined };
export type LearnedVariant = Shared & { learned: Learned; pattern?: undefined; fitted?: undefined };
export type Variant = WordingVariant | PatternVariant | LearnedVariant;

const KEYS = {
  "a pattern": ["pattern", "fitted"],
  "a learned model": ["learned", "threshold"],
  "a wording": ["statement", "trueWhen", "falseWhen", "context", "threshold", "thresholdModel"],
};

function checkKeys(written: Written, context: z.RefinementCtx): void {
  const kind = written.pattern
    ? "a pattern"
    : written.learned === undefined
      ? "a wording"
      : "a learned model";
  if (kind === "a wording" && written.statement === undefined)
    context.addIssue({ code: "custom", path: ["statement"], message: "is missing. Add it." });
  for (const [key, value] of Object.entries(written)) {
    if (key === "id" || value === undefined || KEYS[kind].includes(key)) continue;
    const message = `is not for ${kind}. Take it out, or give it a variant of its own.`;
    context.addIssue({ code: "custom", path: [key], message });
  }
}

function variantOf(written: Written): Variant {
  const { id, statement = "", trueWhen = [], falseWhen = [], pattern, fitted, learned, ...rest } = written;
  if (pattern) return { id, pattern, ...(fitted !== undefined && { fitted }) };
  // A bare `learned:` reads as null.
  if (learned !== undefined) return { id, learned: learned ?? {}, ...rest };
  return { id, statement, trueWhen, falseWhen, ...rest };
}

export const variantSchema = writtenSchema.superRefine(checkKeys).transform(variantOf);

export function isWording(variant: Variant): variant is WordingVariant {
  return !variant.pattern && !variant.learned;
}
