import * as z from "zod";
import { wantedShape } from "../wanted-shape";

export const sessionsSourceSchema = z.object({
  kind: z.literal("sessions"),
  /** Files or folders; none means the agents' usual folders. */
  paths: z.array(z.string().min(1)).default([]),
  ...wantedShape,
  /** These and the subject default to those of the rubric that uses the set. */
  globs: z.array(z.string().min(1)).optional(),
  theme: z.string().min(1).optional(),
});
export type SessionsSource = z.infer<typeof sessionsSourceSchema>;
