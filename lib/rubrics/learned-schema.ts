import * as z from "zod";
import { writtenObject } from "@/lib/base/files/schema-parts";
import { UPGRADE } from "@/lib/base/upgrade";

/** What a draft says of a model that is fitted to its labels. */
export const learnedSchema = writtenObject({
  /** Features that were struck out, such as `code:sleep`, or whole fields, such as `title`. */
  without: z.array(z.string().min(1)).optional(),
});
export type Learned = z.infer<typeof learnedSchema>;

/** A fitted model, as a version holds it. Its score is the chance that the statement is true. */
export const learnedModelSchema = z.looseObject({
  /** How features are made from a subject. */
  method: z.literal(1, `names a method that this release lacks. ${UPGRADE}.`),
  /** Names these weights. */
  id: z.string(),
  ...learnedSchema.shape,
  /** How many labelled cases it was fitted to. */
  cases: z.int(),
  bias: z.number(),
  /** By feature, the heaviest first. Above 0 pushes the score up. */
  weights: z.record(z.string(), z.number()),
  /** Each term's inverse document frequency. */
  rarity: z.record(z.string(), z.number()),
  /** What each measure of shape is centred on and divided by. */
  shape: z.record(z.string(), z.object({ mean: z.number(), scale: z.number().positive() })),
});
export type LearnedModel = z.infer<typeof learnedModelSchema>;
