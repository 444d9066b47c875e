import * as z from "zod";
import { selectionShape } from "@/lib/subjects/selection";
import { codeSubjectKindSchema } from "@/lib/subjects/state";

export const specsSourceSchema = z.object({
  kind: z.literal("specs"),
  subject: codeSubjectKindSchema.default("test"),
  ...selectionShape,
  globs: z.array(z.string().min(1)).min(1),
  commit: z.string().min(1).default("HEAD"),
  /** For tests and files, as are `earlier`, `mutants` and `assertions`. */
  presumeGood: z.boolean().default(true),
  earlier: z.boolean().default(false),
  mutants: z.boolean().default(false),
  /** The team's own content assertions. */
  assertions: z
    .array(z.string().regex(/^[\w$]+[?!]?$/, "must be a bare name, such as have_section."))
    .default([]),
  /** For comments. */
  deleted: z.boolean().default(true),
  /** How many commits to search for earlier forms and deleted comments. */
  depth: z.int().min(1).default(1000),
  sample: z.int().min(1).optional(),
  seed: z.string().default("1"),
});
export type SpecsSource = z.infer<typeof specsSourceSchema>;
