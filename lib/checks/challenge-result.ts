import * as z from "zod";
import { probabilitySchema } from "@/lib/base/files/schema-parts";
import { passes } from "@/lib/base/stats/verdict";
import { formatScore, formatThreshold } from "@/lib/base/text/format";
import { challengeModeSchema } from "@/lib/rubrics/version-schema";

/** What a challenge said of one rejection. */
export const secondOpinionSchema = z.looseObject({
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
export type SecondOpinion = z.infer<typeof secondOpinionSchema>;

export function refutes(score: number, threshold: number): boolean {
  return passes(score, { passWhen: true, threshold });
}

export function describeOpinion(opinion: SecondOpinion): string {
  const { outcome, downgraded, statement, score, threshold, cut, error } = opinion;
  if (outcome === "unchecked") return `No second opinion, so the first verdict stands. ${error}`;
  const figures = `${formatScore(score)} against ${formatThreshold(threshold)}${cut ? ", cut to fit" : ""}`;
  if (outcome === "upheld") return `A second opinion upholds this (${figures}).`;
  const effect = downgraded ? "so it does not block" : "but the first verdict stands";
  return `A second opinion refutes this (${figures}), ${effect}: ${statement}`;
}

/** The sentence for whoever commits. A challenge in shadow has none. */
export function shownOpinion(opinion: SecondOpinion | undefined): string | undefined {
  return opinion && opinion.mode !== "shadow" ? describeOpinion(opinion) : undefined;
}
