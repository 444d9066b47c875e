import * as z from "zod";
import { formatSchema } from "@/lib/base/files/schema-parts";
import { modeSchema } from "@/lib/rubrics/version-schema";
import { stateSchema } from "@/lib/subjects/state";

export const answerSchema = z.enum(["pass", "fail", "unsure"]);
export type AuditAnswer = z.infer<typeof answerSchema>;

const stamp = { format: formatSchema, at: z.iso.datetime() };

const drawnSchema = z.looseObject({
  kind: z.literal("drawn"),
  ...stamp,
  version: z.int(),
  seed: z.int(),
  /** How many subjects had passed. */
  population: z.int(),
});
export type Drawn = z.infer<typeof drawnSchema>;

const subjectSchema = z.looseObject({
  kind: z.literal("subject"),
  format: formatSchema,
  id: z.string(),
  place: z.string(),
  line: z.int().nullable(),
  state: stateSchema,
  passed: z.boolean(),
  mode: modeSchema,
  /** Its id in the check log of whoever drew it. */
  verdict: z.string(),
});
export type AuditSubject = z.infer<typeof subjectSchema>;

/** A line of `rubrics/NAME/audits/ID.jsonl`. */
export const auditLineSchema = z.discriminatedUnion("kind", [
  drawnSchema,
  subjectSchema,
  z.looseObject({
    kind: z.literal("answer"),
    ...stamp,
    by: z.string(),
    subject: z.string(),
    answer: answerSchema.nullable(),
  }),
  z.looseObject({ kind: z.literal("finished"), ...stamp, by: z.string() }),
]);
export type AuditLine = z.infer<typeof auditLineSchema>;
