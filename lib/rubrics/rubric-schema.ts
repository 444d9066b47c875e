import * as z from "zod";
import { nameSchema, probabilitySchema, writtenObject } from "@/lib/base/files/schema-parts";
import { KINDS, type SubjectKind } from "@/lib/subjects/kinds";
import { selectorSchema, testNamesSchema } from "@/lib/subjects/selection";
import { subjectKindSchema } from "@/lib/subjects/state";
import { gateSchema, globsSchema, repairSchema } from "./gate-schema";
import { isWording, type Variant, variantSchema, wordsSchema } from "./variant-schema";

const rateSchema = z.number().gt(0).lt(1);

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

/** What a variant asks for that this kind of subject lacks, and where it says so. */
function misfitOf(variant: Variant, subject: SubjectKind): { path: string[]; message: string } | undefined {
  const { contexts, fields } = KINDS[subject];
  const { field, rule } = variant.pattern ?? {};
  const unfit = isWording(variant) && variant.context?.find((kind) => !contexts.includes(kind));
  if (unfit) {
    const fix = contexts.length > 0 ? `Choose from ${contexts.join(", ")}.` : "Take it out.";
    return { path: ["context"], message: `cannot be "${unfit}" for the subject ${subject}. ${fix}` };
  }
  if (field && !fields.includes(field)) {
    const message = `cannot be "${field}" for the subject ${subject}. Choose from ${fields.join(", ")}.`;
    return { path: ["pattern", "field"], message };
  }
  if (rule && !fields.includes("code") && !fields.includes("diff"))
    return { path: ["pattern", "rule"], message: `needs code, and a ${subject} has none. Use "regex".` };
  return undefined;
}

export const rubricSchema = writtenObject({
  format: z.literal([1, 2]).optional(),
  title: z.string().optional().describe("The rule, for people."),
  description: z.string().optional().describe("More about it."),
  role: roleSchema.default("check").describe("Whether a failure rejects, or asks for review."),
  subject: subjectKindSchema.describe("What one verdict is about."),
  select: selectorSchema.optional().describe("The syntax to pick, for the subject `node`."),
  presumeGood: z.boolean().optional().describe("Whether `import --rubric` labels committed code as good."),
  applies: writtenObject({
    include: globsSchema.default(["**"]),
    exclude: globsSchema.default([]),
    when: z.string().min(1).optional(),
    testNames: testNamesSchema.optional(),
  })
    .prefault({})
    .describe("Which code a check judges."),
  passWhen: z.boolean().default(true).describe("True if the statement describes good code."),
  target: targetSchema.default({ falseRejections: 0.05 }).describe("The one error to cap."),
  floor: writtenObject({ catches: probabilitySchema })
    .optional()
    .describe("The share of the holdout's bad cases that is worth enforcing."),
  sets: z.array(nameSchema).optional().describe("The labeled sets. By default, the one of its own name."),
  keepExamples: z
    .boolean()
    .optional()
    .describe("With false, a set named `*-examples` counts only until the others have good and bad cases."),
  judge: nameSchema.optional().describe("The name of a judge."),
  repair: repairSchema.describe("Printed word for word on failure."),
  variants: z.array(variantSchema).default([]).describe("Wordings, patterns and learned models."),
  gates: z.array(gateSchema).default([]).describe("Limits that code decides."),
  challenge: challengeSchema.optional().describe("A second question, which may refute a rejection."),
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
  rubric.variants.forEach((variant, index) => {
    const { id } = variant;
    const misfit = misfitOf(variant, rubric.subject);
    if (misfit) context.addIssue({ ...misfit, code: "custom", path: ["variants", index, ...misfit.path] });
    if (rubric.variants.findIndex((other) => other.id === id) === index) return;
    const message = `repeats "${id}". Give each variant its own id.`;
    context.addIssue({ code: "custom", path: ["variants", index, "id"], message });
  });
});
export type Rubric = z.infer<typeof rubricSchema>;
