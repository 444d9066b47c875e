import type { PassRule } from "@/lib/base/stats/verdict";
import { type Approach, isSameApproach } from "@/lib/rubrics/approach";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Variant } from "@/lib/rubrics/variant-schema";
import { approachIn, type Calibration, ruleOfVariant, type Tuning } from "./calibrate";
import type { Comparison } from "./review/review-lists";

/** A variant or the live version, and the rule that turns its scores into verdicts. */
export interface ComparedWording extends Approach {
  id: string;
  title: string;
  rule: PassRule;
}

/** The draft's variants, best first, then the live version. */
export function comparedWordingsOf(
  variants: readonly Variant[],
  tuning: Tuning,
  calibration: Calibration,
): ComparedWording[] {
  const { rubric, live } = tuning;
  const ruleOf = ruleOfVariant(calibration, rubric.passWhen);
  const order = [...calibration.ranking.order, ...variants.map(({ id }) => id)];
  const wordings = variants
    .toSorted((a, b) => order.indexOf(a.id) - order.indexOf(b.id))
    .map((variant) => ({
      id: variant.id,
      title: variant.id,
      ...approachIn(tuning, variant),
      rule: ruleOf(variant.id),
    }));
  if (!live) return wordings;
  const { version, question, pattern, learned, passWhen, threshold } = live;
  return [
    ...wordings,
    { id: LIVE, title: `live v${version}`, question, pattern, learned, rule: { passWhen, threshold } },
  ];
}

/** What was asked for, or else the leader against the live version, or against the runner-up while it is live itself. */
export function pickComparison(
  wordings: readonly ComparedWording[],
  variantId?: string | null,
  againstId?: string | null,
): Comparison | undefined {
  const variant = wordings.find(({ id }) => id === variantId) ?? wordings[0];
  if (!variant) return undefined;
  const others = wordings.filter((wording) => wording !== variant && !isSameApproach(wording, variant));
  const against =
    wordings.find(({ id }) => id === againstId) ?? others.find(({ id }) => id === LIVE) ?? others[0];
  return { variant, against: against ?? variant };
}
