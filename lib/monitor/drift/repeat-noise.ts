import { meanOf } from "@/lib/base/stats/mean";
import { type PassRule, passes } from "@/lib/base/stats/verdict";

/** Wide, because every case of the evidence gets its chance to cross it. */
const DEVIATIONS = 4;
/** The same model rounds differently on another processor. */
const LEAST_NOISE = 0.001;

function varianceOf(scores: readonly number[]): number {
  const mean = meanOf(scores);
  return scores.reduce((sum, score) => sum + (score - mean) ** 2, 0) / Math.max(1, scores.length - 1);
}

/** How far a score can move by repetition alone, from the cases that were asked more than once. */
export function noiseOf(repeats: readonly (readonly number[])[]): number {
  const variances = repeats.filter((scores) => scores.length > 1).map(varianceOf);
  return Math.max(LEAST_NOISE, variances.length > 0 ? DEVIATIONS * Math.sqrt(meanOf(variances)) : 0);
}

export type Movement = "same" | "unsteady" | "flipped";

export function movementOf(
  before: number,
  scores: readonly number[],
  noise: number,
  rule: PassRule,
): Movement {
  const differs = (score: number) => passes(score, rule) !== passes(before, rule);
  if (!scores.some(differs)) return "same";
  const mean = meanOf(scores);
  const isBeyond = Math.abs(mean - before) > Math.max(noise, noiseOf([scores]));
  return differs(mean) && isBeyond ? "flipped" : "unsteady";
}
