import * as z from "zod";
import { labelSchema, labelSourceSchema } from "@/lib/base/files/label-schema";
import { formatSchema, probabilitySchema, writtenObject } from "@/lib/base/files/schema-parts";
import { questionSchema } from "@/lib/judges/question";
import { selectorSchema } from "@/lib/subjects/selection";
import { subjectKindSchema } from "@/lib/subjects/state";
import { scorerNameOf } from "./approach";
import { learnedModelSchema } from "./learned-schema";
import { patternSchema } from "./pattern-schema";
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
      /** A learned model's own score, where `score` is from one that was fitted without this case. */
      finalScore: probabilitySchema.optional(),
      cut: z.boolean().optional(),
    }),
  ),
  /** The out-of-fold scores of the mutants that a learned model was fitted to, by id. */
  mutantScores: z.record(z.string(), probabilitySchema).optional(),
});
export type SplitEvidence = z.infer<typeof splitEvidenceSchema>;

/** `beaten` says that the published variant ranked above it. */
const rivalSchema = z.looseObject({
  id: z.string(),
  auc: probabilitySchema.nullable(),
  falseRejections: z.int(),
  misses: z.int(),
  beaten: z.boolean(),
});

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
    /** The number that it had on its branch, before a merge. */
    renumberedFrom: z.int().optional(),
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
    pattern: patternSchema.optional(),
    learned: learnedModelSchema.optional(),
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
      /** The other wordings, on the tune split. */
      rivals: z.array(rivalSchema.extend({ question: questionSchema.loose() })),
      /** Patterns and learned models. Builds that read only format 1 pass over this key. */
      otherRivals: z.array(rivalSchema.extend({ kind: z.string() })).optional(),
      tune: splitEvidenceSchema,
      holdout: splitEvidenceSchema,
    }),
    hash: z.string(),
  })
  .refine(({ state, variant, question, pattern, learned, threshold, judge }) => {
    const areAlike = (...parts: unknown[]) => new Set(parts.map((part) => part === undefined)).size === 1;
    const approaches = [question, pattern, learned].filter(Boolean);
    return (
      approaches.length <= 1 &&
      areAlike(approaches[0], variant, threshold) &&
      areAlike(question, state, judge)
    );
  }, "must have all of state, variant, question, threshold and judge, or none; or a pattern or weights with a variant and a threshold.");
export type Version = z.infer<typeof versionSchema>;

/** A version that scores subjects. One of gates alone does not. */
export type ScoredVersion = Version & Required<Pick<Version, "variant" | "threshold">>;

export function isScored(version: Version): version is ScoredVersion {
  return version.variant !== undefined;
}

/** A version of a wording. */
export type JudgedVersion = ScoredVersion & Required<Pick<Version, "state" | "question" | "judge">>;

export function isJudged(version: Version): version is JudgedVersion {
  return version.question !== undefined;
}

/** What gives a version's scores, as a verdict names it. */
export function modelOf(version: ScoredVersion): string {
  return version.judge?.model ?? scorerNameOf(version);
}

/** What the version itself scored each case of its evidence, by id. */
export function ownScoresOf({ evidence: { tune, holdout } }: Version): Map<string, number> {
  return new Map(
    [...tune.cases, ...holdout.cases].flatMap(({ id, score, finalScore }) =>
      score === null ? [] : [[id, finalScore ?? score] as const],
    ),
  );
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
  version: z.int().min(1).describe("The live version."),
  mode: modeSchema.default("enforce").describe("Whether a failure is logged, printed or rejected."),
  expires: z.iso
    .date({ error: "must be a date such as 2027-03-31." })
    .optional()
    .describe("The last day in force, in UTC."),
  unchecked: z
    .enum(["allow", "block"])
    .default("allow")
    .describe("Whether a commit goes through when the judge gave no score."),
  challenge: challengeModeSchema
    .optional()
    .describe("How far the challenge is rolled out. Absent means shadow."),
  limits: limitsSchema.optional().describe("Where the scoreboard raises alerts."),
  /** Written only when allowed, since an older hook refuses a key that it does not know. */
  waivers: z
    .enum(["allow", "off"])
    .optional()
    .describe("Whether a rejection may be waived. Absent means off."),
});
export type Release = z.infer<typeof releaseSchema>;
