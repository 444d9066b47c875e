import * as z from "zod";
import { formatSchema, probabilitySchema } from "@/lib/base/files/schema-parts";
import { modeSchema } from "@/lib/rubrics/version-schema";
import { truncationSchema } from "@/lib/subjects/fit-state";
import { stateSchema } from "@/lib/subjects/state";
import { challengeResultSchema } from "./challenge-result";

const hashSchema = z.string().regex(/^[0-9a-f]+$/);

/** What all of one run's lines share. */
export const runStampSchema = z.object({
  at: z.iso.datetime(),
  run: z.string(),
  /** What started it: `command`, `hook`, `agent`, `action` or `risk`. */
  trigger: z.string(),
  scope: z.string(),
  /** The commit or tree that the change starts from. */
  base: hashSchema.optional(),
  /** The commit that was checked, where the change already is one. */
  commit: hashSchema.optional(),
  /** Names the change by its files and their contents. */
  change: hashSchema.optional(),
  /** The git hook that ran: `pre-commit` or `commit-msg`. One commit runs both. */
  hook: z.string().optional(),
  /** The pull request that the Action checked. */
  pr: z.int().optional(),
});

export const gateResultSchema = z.object({
  kind: z.string(),
  /** Its place among the version's gates, which may have several of one kind. */
  index: z.int(),
  status: z.enum(["pass", "fail", "unknown"]),
  output: z.string().optional(),
});

/** One gate's outcome, or one subject's verdict. */
export const checkResultSchema = z.object({
  rubric: z.string(),
  version: z.int(),
  mode: modeSchema,
  verdict: z.enum(["pass", "fail", "advisory", "unchecked"]),
  /** Whether this result stops the commit. */
  blocking: z.boolean(),
  path: z.string().nullable(),
  line: z.int().nullable(),
  endLine: z.int().nullable(),
  /** The subject's first line, or what the gate found. */
  headline: z.string(),
  score: probabilitySchema.nullable(),
  /** Null for a gate. */
  threshold: probabilitySchema.nullable(),
  model: z.string().nullable(),
  /** Present when another model answered than this one. */
  calibratedModel: z.string().optional(),
  cut: truncationSchema.nullable(),
  gate: gateResultSchema.optional(),
  /** On a rejection, when the version has a challenge. */
  challenge: challengeResultSchema.optional(),
  /** A rejection that a waiver let through. */
  waived: z.looseObject({ why: z.string(), by: z.string().optional() }).optional(),
  /** The id that the subject has as a case. */
  case: z.string().optional(),
  /** The kind of subject, as the version names it. */
  kind: z.string().optional(),
  /** The whole subject's key, when it is too long to be logged whole. */
  subjectKey: z.string().optional(),
  error: z.string().optional(),
});

/** What the log keeps beyond what is printed. */
export const checkDetailsSchema = z.object({
  state: stateSchema.optional(),
  /** By kind, as a dispute keeps it with its case. */
  context: z.record(z.string(), z.string()).optional(),
  /** Whether this result stopped a commit, a pull request or an agent. */
  stopped: z.boolean().optional(),
  /** On a gate's line: files of the change, each with the start of its blob's hash. */
  files: z.record(z.string(), z.string()).optional(),
  /** Absent when the score came from the cache. */
  latencyMs: z.number().optional(),
  /** In US dollars: this question's share of its request, and its challenge's. */
  cost: z.number().optional(),
});

/**
 * A line of a check log: the three parts above, from which the writer takes its types. Logs cross
 * machines and releases, so the reader keeps unknown keys and asks less of `endLine`, `cut` and `gate`.
 */
export const checkLineSchema = z.looseObject({
  format: formatSchema,
  ...runStampSchema.shape,
  ...checkResultSchema.shape,
  ...checkDetailsSchema.shape,
  endLine: checkResultSchema.shape.endLine.optional(),
  cut: truncationSchema.loose().nullish().catch(undefined),
  gate: gateResultSchema.partial({ index: true }).extend({ status: z.string() }).loose().optional(),
});
export type CheckLine = z.infer<typeof checkLineSchema>;
