import { describeRate, type Range, type Rate, rateOf } from "@/lib/base/stats/bounds";
import { fisherGreater } from "@/lib/base/stats/fisher";
import { type PassRule, passes } from "@/lib/base/stats/verdict";
import { formatScore } from "@/lib/base/text/format";

/** A share of the passing side, not a fixed width, since a threshold of 0.95 leaves little room. */
const BAND_SHARE = 0.2;
/** Stricter than elsewhere, because people look again and again. */
const ALARM_RISK = 0.01;
const FEWEST_PASSES = 20;
const FEWEST_IN_BAND = 5;
/** So that a long quiet past does not hide a recent change. */
const LATEST_PASSES = 200;

export interface PileUp {
  band: Range;
  /** Of the scores that pass, those in the band. */
  live: Rate;
  calibrated: Rate;
  /** Null when there are too few to test. */
  p: number | null;
  piled: boolean;
  summary: string;
}

/** `live` holds one score a subject, oldest first. */
export function findPileUp(live: readonly number[], calibrated: readonly number[], rule: PassRule): PileUp {
  const { threshold, passWhen } = rule;
  const edge = Number((threshold + ((passWhen ? 1 : 0) - threshold) * BAND_SHARE).toFixed(9));
  const band: Range = passWhen ? [threshold, edge] : [edge, threshold];
  const passing = (scores: readonly number[]) => scores.filter((score) => passes(score, rule));
  const inBand = (scores: number[]) =>
    rateOf(scores.filter((score) => score >= band[0] && score <= band[1]).length, scores.length);

  const now = inBand(passing(live).slice(-LATEST_PASSES));
  const before = inBand(passing(calibrated));
  const p = now.of >= FEWEST_PASSES && before.of > 0 ? fisherGreater(now, before) : null;
  const piled = p !== null && p < ALARM_RISK && now.count >= FEWEST_IN_BAND;

  const counts = `${describeRate(now.count, now.of)} live passes score ${band.map(formatScore).join(" to ")}, against ${describeRate(before.count, before.of)} when it was calibrated.`;
  const summary = piled
    ? `Scores pile up just on the passing side: ${counts} Something may be aiming at the threshold: audit what passed.`
    : p !== null
      ? `No pile-up shows: ${counts}`
      : before.of === 0
        ? "Cannot tell whether scores pile up: no case in the evidence passes."
        : `Cannot tell yet whether scores pile up: that takes ${FEWEST_PASSES} live passes, and the log has ${now.of}.`;
  return { band, live: now, calibrated: before, p, piled, summary };
}
