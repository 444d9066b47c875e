import * as z from "zod";
import { probabilitySchema } from "@/lib/base/files/schema-parts";
import { passes } from "@/lib/base/stats/verdict";
import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { challengeModeSchema } from "@/lib/rubrics/version-schema";

/** What a challenge said of one rejection. */
export const challengeResultSchema = z.looseObject({
  mode: challengeModeSchema,
  outcome: z.enum(["refuted", "upheld", "unchecked"]),
  /** It turned a `fail` into an `advisory`. */
  downgraded: z.boolean(),
  statement: z.string(),
  score: probabilitySchema.nullable(),
  threshold: probabilitySchema,
  model: z.string().nullable(),
  /** The judge read only part of what it was sent. */
  cut: z.boolean().optional(),
  error: z.string().optional(),
  latencyMs: z.number().optional(),
});
export type ChallengeResult = z.infer<typeof challengeResultSchema>;

export function refutes(score: number, threshold: number): boolean {
  return passes(score, { passWhen: true, threshold });
}

export function describeChallenge(challenge: ChallengeResult): string {
  const { outcome, downgraded, statement, score, threshold, cut, error } = challenge;
  if (outcome === "unchecked") return `The challenge gave no score, so the first verdict stands. ${error}`;
  const figures = `${formatScore(score)} against ${formatThreshold(threshold)}${cut ? ", cut to fit" : ""}`;
  if (outcome === "upheld") return `The challenge upholds this (${figures}).`;
  const effect = downgraded ? "so it does not block" : "but the first verdict stands";
  return `The challenge refutes this (${figures}), ${effect}: ${statement}`;
}

/** The sentence for whoever commits. A challenge in shadow has none. */
export function shownChallenge(challenge: ChallengeResult | undefined): string | undefined {
  return challenge && challenge.mode !== "shadow" ? describeChallenge(challenge) : undefined;
}
