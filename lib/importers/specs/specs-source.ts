import * as z from "zod";
import { codeSubjectKindSchema } from "@/lib/subjects/state";

export const specsSourceSchema = z.object({
  kind: z.literal("specs"),
  subject: codeSubjectKindSchema.default("test"),
  globs: z.array(z.string().min(1)).min(1),
  commit: z.string().min(1).default("HEAD"),
});
export type SpecsSource = z.infer<typeof specsSourceSchema>;
