import * as z from "zod";
import { subjectKindSchema } from "@/lib/subjects/state";

export const sessionsSourceSchema = z.object({
  kind: z.literal("sessions"),
  /** Files or folders; none means the agents' usual folders. */
  paths: z.array(z.string().min(1)).default([]),
  /** This and the globs default to those of the rubric that uses the set. */
  subject: subjectKindSchema.optional(),
  globs: z.array(z.string().min(1)).optional(),
  theme: z.string().min(1).optional(),
});
export type SessionsSource = z.infer<typeof sessionsSourceSchema>;
