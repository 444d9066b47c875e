import * as z from "zod";
import { selectionShape } from "@/lib/subjects/selection";
import { subjectKindSchema } from "@/lib/subjects/state";

export const countRequestSchema = z.object({
  subject: subjectKindSchema,
  ...selectionShape,
  /** Checked later, so that a fault is told in the form's words. */
  testNames: z.array(z.string()).optional(),
  include: z.array(z.string().min(1)),
  exclude: z.array(z.string().min(1)).default([]),
  commit: z.string().min(1).default("HEAD"),
  /** How many commits to read, for a subject that is made from one. */
  depth: z.int().min(1).optional(),
});
export type CountRequest = z.infer<typeof countRequestSchema>;
