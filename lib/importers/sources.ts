import * as z from "zod";
import { fileSourceSchema } from "./files/file-source";
import { prsSourceSchema } from "./prs/prs-source";
import { sessionsSourceSchema } from "./sessions/sessions-source";
import { specsSourceSchema } from "./specs/specs-source";

export const sourceSchema = z.discriminatedUnion("kind", [
  specsSourceSchema,
  prsSourceSchema,
  sessionsSourceSchema,
  fileSourceSchema,
]);
export type Source = z.infer<typeof sourceSchema>;
export type SourceInput = z.input<typeof sourceSchema>;
export type SourceOf<Kind extends SourceInput["kind"]> = Extract<SourceInput, { kind: Kind }>;
