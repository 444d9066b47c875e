import { describeRanking } from "@/lib/base/stats/ranking";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Variant } from "@/lib/rubrics/variant-schema";
import { type Calibration, otherLiveModel, type Tuning } from "../calibrate";
import { comparedWordingsOf } from "../compared-wordings";
import { describeChallenge, describeChallenges, describeGaps } from "./describe";
import { defaultBaseline, leaderboardOf } from "./leaderboard";

/** Who leads, then the leaderboard's sentence for it, or for its best challenger while it is the baseline. */
export function describeLead(variants: readonly Variant[], tuning: Tuning, calibration: Calibration): string {
  const { ranking } = calibration;
  const [leader] = ranking.order;
  const wordings = comparedWordingsOf(variants, tuning, calibration);
  // A live wording that has no scores here must not silence the comparison of those that have.
  const live = tuning.rows.some(({ scores }) => Object.hasOwn(scores, LIVE)) ? tuning.live : null;
  const baselineId = defaultBaseline(variants, { ...tuning, live });
  const baseline = wordings.find(({ id }) => id === baselineId);
  if (!leader || !baseline) return describeRanking(ranking);
  const { target } = tuning.rubric;
  const leaderboard = leaderboardOf(tuning.rows, wordings, baseline, target);
  const comparison =
    describeChallenge(leaderboard, leader, target) ?? describeChallenges(leaderboard, target)[0];
  const gaps = describeGaps(leaderboard, otherLiveModel(tuning));
  return [describeRanking(ranking), ...(comparison ? [comparison, ...gaps] : [])].join(" ");
}
