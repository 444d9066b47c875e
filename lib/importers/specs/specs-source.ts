import * as z from "zod";
import { wantedShape } from "../wanted-shape";

export const specsSourceSchema = z.object({
  kind: z.literal("specs"),
  ...wantedShape,
  /** One that starts with `!` excludes. */
  globs: z.array(z.string().min(1)).min(1).optional(),
  commit: z.string().min(1).default("HEAD"),
  presumeGood: z.boolean().optional(),
  /** For tests and files, as are `mutants` and `assertions`. */
  earlier: z.boolean().default(false),
  mutants: z.boolean().default(false),
  /** The team's own content assertions. */
  assertions: z
    .array(z.string().regex(/^[\w$]+[?!]?$/, "must be a bare name, such as have_section."))
    .default([]),
  /** For comments. */
  deleted: z.boolean().default(true),
  /** How many commits to read: for hunks, messages and changes, or for earlier forms and deleted comments. */
  depth: z.int().min(1).optional(),
  sample: z.int().min(1).optional(),
  seed: z.string().default("1"),
});
export type SpecsSource = z.infer<typeof specsSourceSchema>;
