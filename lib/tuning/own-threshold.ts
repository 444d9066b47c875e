import { formatThreshold } from "@/lib/base/text/format";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import { isWording, type Variant } from "@/lib/rubrics/variant-schema";

/** A threshold that a person chose for a variant or a challenge. */
export type OwnThreshold = Pick<Variant, "threshold" | "thresholdModel">;

/** Another model's scores lie elsewhere, so a threshold that names its model applies to that one alone. */
export function thresholdUnder(
  { threshold, thresholdModel }: OwnThreshold,
  model: string | null,
): number | undefined {
  return thresholdModel === undefined || thresholdModel === model ? threshold : undefined;
}

/** The fields to save for a threshold that was set on this model's scores. Undefined removes it. */
export function chosenThreshold(threshold: number | undefined, model: string | null): OwnThreshold {
  return { threshold, thresholdModel: threshold === undefined ? undefined : (model ?? undefined) };
}

/** For a wording that is about to leave this model. A threshold that names no model stays behind with it. */
export function leavingModel<Wording extends OwnThreshold>(wording: Wording, model: string | null): Wording {
  const isLoose = wording.threshold !== undefined && wording.thresholdModel === undefined;
  return isLoose && model !== null ? { ...wording, thresholdModel: model } : wording;
}

/** `model` is the one that the rubric has had until now. */
export function withJudge(rubric: Rubric, judge: string, model: string | null): Rubric {
  const { variants, challenge } = rubric;
  return {
    ...rubric,
    judge,
    variants: variants.map((variant) => (isWording(variant) ? leavingModel(variant, model) : variant)),
    challenge: challenge && (challenge.judge ? challenge : leavingModel(challenge, model)),
  };
}

/** Nothing, unless a threshold is left unused under this model. */
export function describeSetAside(name: string, own: OwnThreshold, model: string | null): string[] {
  if (own.threshold === undefined || model === null || thresholdUnder(own, model) !== undefined) return [];
  return [
    `The threshold ${formatThreshold(own.threshold)} of ${name} was set for ${own.thresholdModel}, so it is not used under ${model}.`,
  ];
}
