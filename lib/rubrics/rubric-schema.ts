import * as z from "zod";
import { formatSchema, nameSchema, probabilitySchema, writtenObject } from "@/lib/files/schema-parts";
import { subjectKindSchema } from "@/lib/subjects/state";
import { gateSchema, globsSchema, repairSchema } from "./gate-schema";

const wordsSchema = z.string().trim().min(1);

const rateSchema = z.number().gt(0).lt(1);

export const variantSchema = writtenObject({
  id: nameSchema,
  statement: wordsSchema,
  trueWhen: z.array(wordsSchema).default([]),
  falseWhen: z.array(wordsSchema).default([]),
  threshold: probabilitySchema.optional(),
});
export type Variant = z.infer<typeof variantSchema>;

export const targetSchema = writtenObject({
  falseRejections: rateSchema.optional(),
  misses: rateSchema.optional(),
}).refine((target) => (target.falseRejections === undefined) !== (target.misses === undefined), {
  error: "must hold exactly one of falseRejections and misses.",
});
export type Target = z.infer<typeof targetSchema>;

export const roleSchema = z.enum(["check", "merge"]);

export const rubricSchema = writtenObject({
  format: formatSchema,
  title: z.string().optional(),
  description: z.string().optional(),
  role: roleSchema.default("check"),
  subject: subjectKindSchema,
  applies: writtenObject({ include: globsSchema.default(["**"]), exclude: globsSchema.default([]) }).prefault(
    {},
  ),
  passWhen: z.boolean().default(true),
  target: targetSchema.default({ falseRejections: 0.05 }),
  sets: z.array(nameSchema).optional(),
  judge: nameSchema.optional(),
  repair: repairSchema,
  variants: z.array(variantSchema).default([]),
  gates: z.array(gateSchema).default([]),
}).superRefine((rubric, context) => {
  if (rubric.variants.length === 0 && rubric.gates.length === 0) {
    context.addIssue({
      code: "custom",
      path: ["variants"],
      message: "must hold at least one variant, unless there are gates.",
    });
  }
  rubric.variants.forEach(({ id }, index) => {
    if (rubric.variants.findIndex((other) => other.id === id) === index) return;
    const message = `repeats "${id}". Give each variant its own id.`;
    context.addIssue({ code: "custom", path: ["variants", index, "id"], message });
  });
});
export type Rubric = z.infer<typeof rubricSchema>;
