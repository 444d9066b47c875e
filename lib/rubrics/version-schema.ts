import * as z from "zod";
import { labelSchema, labelSourceSchema } from "@/lib/base/files/label-schema";
import { formatSchema, probabilitySchema, writtenObject } from "@/lib/base/files/schema-parts";
import { questionSchema } from "@/lib/judges/question";
import { selectorSchema } from "@/lib/subjects/selection";
import { subjectKindSchema } from "@/lib/subjects/state";
import { contextSchema, roleSchema } from "./rubric-schema";

const errorCountSchema = z.looseObject({
  count: z.int(),
  of: z.int(),
  /** The true rate is at most this, at 95% confidence. */
  upperBound: probabilitySchema,
});
export type ErrorCount = z.infer<typeof errorCountSchema>;

const splitEvidenceSchema = z.looseObject({
  auc: probabilitySchema.nullable(),
  falseRejections: errorCountSchema,
  misses: errorCountSchema,
  /** Mutants are in no other figure. */
  mutantMisses: errorCountSchema.optional(),
  unscored: z.int(),
  cases: z.array(
    z.looseObject({
      id: z.string(),
      label: labelSchema,
      source: labelSourceSchema,
      score: probabilitySchema.nullable(),
      cut: z.boolean().optional(),
    }),
  ),
});
export type SplitEvidence = z.infer<typeof splitEvidenceSchema>;

const judgeSchema = z.looseObject({ name: z.string(), kind: z.string(), model: z.string() });

/** Each count is of refutations: among true and false rejections, and among cases that the first wording passes. */
const challengeEvidenceSchema = z.looseObject({
  auc: probabilitySchema.nullable(),
  wrongRefutations: errorCountSchema,
  rightRefutations: errorCountSchema,
  otherBad: errorCountSchema,
  otherGood: errorCountSchema,
  /** Rejections left out because git lacks their file. */
  withoutFile: z.int(),
  unscored: z.int(),
  cases: z.array(
    z.looseObject({
      id: z.string(),
      label: labelSchema,
      rejected: z.boolean(),
      score: probabilitySchema.nullable(),
    }),
  ),
});
export type ChallengeEvidence = z.infer<typeof challengeEvidenceSchema>;

const publishedChallengeSchema = z.looseObject({
  question: questionSchema.loose(),
  context: contextSchema,
  state: z.looseObject({ maxChars: z.int().min(1) }),
  threshold: probabilitySchema,
  judge: judgeSchema,
  evidence: z.looseObject({
    /** The cap that the suggested threshold aimed at. */
    wrongRefutations: probabilitySchema,
    tune: challengeEvidenceSchema,
    holdout: challengeEvidenceSchema,
  }),
});
export type PublishedChallenge = z.infer<typeof publishedChallengeSchema>;

export const NEWEST_VERSION_FORMAT = 2;

export const versionSchema = z
  .looseObject({
    format: z.literal([1, NEWEST_VERSION_FORMAT]).optional(),
    rubric: z.string(),
    version: z.int().min(1),
    title: z.string(),
    role: roleSchema,
    subject: subjectKindSchema,
    select: selectorSchema.optional(),
    applies: z.looseObject({
      include: z.array(z.string()),
      exclude: z.array(z.string()),
      when: z.string().optional(),
      testNames: z.array(z.string()).optional(),
    }),
    /** Those that could be cut when it was published. */
    languages: z.array(z.string()).optional(),
    state: z.looseObject({ maxChars: z.int().min(1) }).optional(),
    variant: z.string().optional(),
    question: questionSchema.loose().optional(),
    passWhen: z.boolean(),
    threshold: probabilitySchema.optional(),
    repair: z.string(),
    gates: z.array(z.looseObject({ kind: z.string() })),
    judge: judgeSchema.optional(),
    challenge: publishedChallengeSchema.optional(),
    evidence: z.looseObject({
      publishedAt: z.string(),
      publishedBy: z.string().optional(),
      reason: z.string().optional(),
      sets: z.array(z.string()),
      target: z.looseObject({ falseRejections: z.number().optional(), misses: z.number().optional() }),
      holdoutOpenings: z.int(),
      warnings: z.array(z.string()),
      /** The other variants, on the tune split. `beaten` says that this one ranked above it. */
      rivals: z.array(
        z.looseObject({
          id: z.string(),
          question: questionSchema.loose(),
          auc: probabilitySchema.nullable(),
          falseRejections: z.int(),
          misses: z.int(),
          beaten: z.boolean(),
        }),
      ),
      tune: splitEvidenceSchema,
      holdout: splitEvidenceSchema,
    }),
    hash: z.string(),
  })
  .refine(
    ({ state, variant, question, threshold, judge }) =>
      new Set([state, variant, question, threshold, judge].map((part) => part === undefined)).size === 1,
    "must have all of state, variant, question, threshold and judge, or none.",
  );
export type Version = z.infer<typeof versionSchema>;

/** A version that asks a question. One of gates alone has none of these. */
export type JudgedVersion = Version &
  Required<Pick<Version, "state" | "variant" | "question" | "threshold" | "judge">>;

export function isJudged(version: Version): version is JudgedVersion {
  return version.question !== undefined;
}

const MODES = ["shadow", "warn", "enforce"] as const;
export const modeSchema = z.enum(MODES);
export type Mode = z.infer<typeof modeSchema>;

export const challengeModeSchema = z.enum(["shadow", "confirm", "enforce"]);
export type ChallengeMode = z.infer<typeof challengeModeSchema>;

/** How long a merge rubric's release lasts, and what a renewal gives. */
export const RELEASE_DAYS = 90;

/** Set in advance. The scoreboard raises an alert when a week passes one. */
export const limitsSchema = writtenObject({
  rejectionRate: probabilitySchema.optional(),
  disputedShare: probabilitySchema.optional(),
  uncheckedShare: probabilitySchema.optional(),
  duplicateShare: probabilitySchema.optional(),
  minAddressedShare: probabilitySchema.optional(),
  minPrecision: probabilitySchema.optional(),
  repeats: z.number().min(0).optional(),
  latencyMs: z.number().min(0).optional(),
  weeklyCost: z.number().min(0).optional(),
});
export type Limits = z.infer<typeof limitsSchema>;

export const releaseSchema = writtenObject({
  format: formatSchema,
  version: z.int().min(1),
  mode: modeSchema.default("enforce"),
  expires: z.iso.date({ error: "must be a date such as 2027-03-31." }).optional(),
  /** Whether a commit goes through when the judge gave no score. */
  unchecked: z.enum(["allow", "block"]).default("allow"),
  /** How far the version's challenge is rolled out. Absent means shadow. */
  challenge: challengeModeSchema.optional(),
  limits: limitsSchema.optional(),
});
export type Release = z.infer<typeof releaseSchema>;
