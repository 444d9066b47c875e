import * as z from "zod";
import { nameSchema, probabilitySchema, writtenObject } from "@/lib/base/files/schema-parts";
import { contextKindsSchema } from "@/lib/judges/question";
import type { SubjectKind } from "@/lib/subjects/kinds";
import { KINDS } from "@/lib/subjects/kinds";
import { selectorSchema, testNamesSchema } from "@/lib/subjects/selection";
import { subjectKindSchema } from "@/lib/subjects/state";
import { gateSchema, globsSchema, repairSchema } from "./gate-schema";

const wordsSchema = z.string().trim().min(1);

const rateSchema = z.number().gt(0).lt(1);

export const variantSchema = writtenObject({
  id: nameSchema,
  statement: wordsSchema,
  trueWhen: z.array(wordsSchema).default([]),
  falseWhen: z.array(wordsSchema).default([]),
  context: contextKindsSchema.optional(),
  threshold: probabilitySchema.optional(),
  /** The model whose scores the threshold was set on. Under any other, it is not used. */
  thresholdModel: wordsSchema.optional(),
});
export type Variant = z.infer<typeof variantSchema>;

export const targetSchema = writtenObject({
  falseRejections: rateSchema.optional(),
  misses: rateSchema.optional(),
}).refine((target) => (target.falseRejections === undefined) !== (target.misses === undefined), {
  error: "must hold exactly one of falseRejections and misses.",
});
export type Target = z.infer<typeof targetSchema>;

export const contextSchema = z.enum(["subject", "file"]);

/** A second question, asked about rejections alone. A true statement refutes the rejection. */
export const challengeSchema = writtenObject({
  statement: wordsSchema,
  trueWhen: z.array(wordsSchema).default([]),
  falseWhen: z.array(wordsSchema).default([]),
  threshold: probabilitySchema.optional(),
  thresholdModel: wordsSchema.optional(),
  judge: nameSchema.optional(),
  context: contextSchema.default("subject"),
  /** The share of true rejections that the suggested threshold may refute. */
  wrongRefutations: rateSchema.default(0.05),
});
export type Challenge = z.infer<typeof challengeSchema>;

export function hasFileAround(subject: SubjectKind): boolean {
  return KINDS[subject].hasFileAround;
}

export const roleSchema = z.enum(["check", "merge"]);

export const rubricSchema = writtenObject({
  format: z.literal([1, 2]).optional(),
  title: z.string().optional(),
  description: z.string().optional(),
  role: roleSchema.default("check"),
  subject: subjectKindSchema,
  select: selectorSchema.optional(),
  /** For `import --rubric`. By default, as the kind of subject has it. */
  presumeGood: z.boolean().optional(),
  applies: writtenObject({
    include: globsSchema.default(["**"]),
    exclude: globsSchema.default([]),
    when: z.string().min(1).optional(),
    testNames: testNamesSchema.optional(),
  }).prefault({}),
  passWhen: z.boolean().default(true),
  target: targetSchema.default({ falseRejections: 0.05 }),
  sets: z.array(nameSchema).optional(),
  judge: nameSchema.optional(),
  repair: repairSchema,
  variants: z.array(variantSchema).default([]),
  gates: z.array(gateSchema).default([]),
  challenge: challengeSchema.optional(),
}).superRefine((rubric, context) => {
  if ((rubric.subject === "node") !== (rubric.select !== undefined)) {
    const message = rubric.select
      ? 'is only for "subject: node". Change the subject, or take this out.'
      : 'is missing. The subject "node" needs one, such as "select: catch".';
    context.addIssue({ code: "custom", path: ["select"], message });
  }
  if (rubric.challenge && rubric.variants.length === 0) {
    const message = "needs a variant to answer: a challenge never overrides a gate.";
    context.addIssue({ code: "custom", path: ["challenge"], message });
  }
  if (rubric.challenge?.context === "file" && !hasFileAround(rubric.subject)) {
    const message = `must be "subject": only a test, a comment, a function or a node has a file around it.`;
    context.addIssue({ code: "custom", path: ["challenge", "context"], message });
  }
  if (rubric.variants.length === 0 && rubric.gates.length === 0) {
    context.addIssue({
      code: "custom",
      path: ["variants"],
      message: "must hold at least one variant, unless there are gates.",
    });
  }
  rubric.variants.forEach(({ id, context: asked = [] }, index) => {
    const { contexts } = KINDS[rubric.subject];
    const unfit = asked.find((kind) => !contexts.includes(kind));
    if (unfit) {
      const fix = contexts.length > 0 ? `Choose from ${contexts.join(", ")}.` : "Take it out.";
      const message = `cannot be "${unfit}" for the subject ${rubric.subject}. ${fix}`;
      context.addIssue({ code: "custom", path: ["variants", index, "context"], message });
    }
    if (rubric.variants.findIndex((other) => other.id === id) === index) return;
    const message = `repeats "${id}". Give each variant its own id.`;
    context.addIssue({ code: "custom", path: ["variants", index, "id"], message });
  });
});
export type Rubric = z.infer<typeof rubricSchema>;
