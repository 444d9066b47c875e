import * as z from "zod";
import { labelSchema, labelSourceSchema } from "@/lib/base/files/label-schema";
import { formatSchema } from "@/lib/base/files/schema-parts";
import { stateSchema } from "@/lib/subjects/state";

export const splitSchema = z.enum(["tune", "holdout"]);
export type Split = z.infer<typeof splitSchema>;

export const ORIGIN_KINDS = ["spec", "pr", "session", "file", "check", "mutant"] as const;

export const originSchema = z.looseObject({
  kind: z.enum(ORIGIN_KINDS),
  commit: z.string().optional(),
  line: z.int().optional(),
  number: z.int().optional(),
  file: z.string().optional(),
  author: z.string().optional(),
  date: z.string().optional(),
  bot: z.boolean().optional(),
  url: z.string().optional(),
  /** What an import cut it as, where its text cannot tell: a function or a node, and the node's named selector. */
  subject: z.string().optional(),
  select: z.string().optional(),
  /** Made by the workbench from the case `original`, not written by anyone. */
  synthetic: z.boolean().optional(),
  original: z.string().optional(),
  /** The coding agent and the session that a correction was found in. */
  agent: z.string().optional(),
  session: z.string().optional(),
  /** How the person corrected the agent: refused, interrupted or revised. */
  correction: z.string().optional(),
  /** The transcript held only a fragment of the file. */
  partial: z.boolean().optional(),
  /** A secret in the state was masked, and this is the id that the case would have had. */
  unmaskedId: z.string().optional(),
});
export type Origin = z.infer<typeof originSchema>;

export const caseLineSchema = z.looseObject({
  format: formatSchema,
  id: z.string().min(1).optional(),
  group: z.string().optional(),
  split: splitSchema.optional(),
  state: stateSchema,
  origin: originSchema.default({ kind: "file" }),
  note: z.string().optional(),
});
export type CaseLine = z.infer<typeof caseLineSchema>;
export type Case = CaseLine & { id: string; group: string };

export const labelEventSchema = z.looseObject({
  format: formatSchema,
  case: z.string().min(1),
  label: labelSchema.nullable(),
  source: labelSourceSchema,
  by: z.string().optional(),
  at: z
    .string()
    .refine((at) => !Number.isNaN(Date.parse(at)), "must be a time such as 2026-01-05T10:00:00Z."),
  note: z.string().optional(),
  suggested: z.boolean().optional(),
  pinned: z.boolean().optional(),
  /** The person could see a score when they gave it. */
  sawScore: z.boolean().optional(),
  /** Its case was put forward for its score, so it is no fair sample. */
  chosenByScore: z.boolean().optional(),
  /** It was given while people disagreed, and so ends the disagreement. */
  settles: z.boolean().optional(),
  /** `try` showed its scores and saved it, so it is tune for good. */
  tried: z.boolean().optional(),
  /** The note of the rule that was withdrawn. The label is what the other rules still say. */
  withdraws: z.string().optional(),
  /** Shared by the events that one label, rule, import, removal or undo wrote. */
  action: z.string().optional(),
  /** The person whose action it was, where `by` names a model. */
  runBy: z.string().optional(),
  /** The action that this one takes back. */
  undoes: z.string().optional(),
  /** The undo that this one takes back, by doing its action again. */
  redoes: z.string().optional(),
  /** This action took the case out of the set or, if false, brought it back. */
  removed: z.boolean().optional(),
});
export type LabelEvent = z.infer<typeof labelEventSchema>;

/** A line of `imports.jsonl`: the cases that one action put into the set, so that an undo can take them out again. */
export const importLineSchema = z.looseObject({
  format: formatSchema,
  action: z.string(),
  by: z.string(),
  at: labelEventSchema.shape.at,
  cases: z.array(z.string()),
});

export type NewLabel = Pick<
  LabelEvent,
  | "case"
  | "label"
  | "source"
  | "by"
  | "note"
  | "suggested"
  | "pinned"
  | "sawScore"
  | "chosenByScore"
  | "settles"
  | "tried"
  | "withdraws"
  | "undoes"
  | "redoes"
  | "removed"
>;
