import { interval, type Range, type Rate, RISK } from "./bounds";

type Count = Pick<Rate, "count" | "of">;

/** How a check did on labelled cases. Each class must have a case. */
export interface Errors {
  falseRejections: Count;
  misses: Count;
}

export interface Worth {
  badRate: number;
  badRateInterval: Range;
  /** The chance that a rejected subject is truly bad; null when nothing would be rejected. */
  precision: number | null;
  precisionInterval: Range;
}

/** The true share of bad cases behind an observed share of rejections. Null unless the check beats chance. */
export function roganGladen(observed: number, sensitivity: number, specificity: number): number | null {
  const skill = sensitivity + specificity - 1;
  return skill > 1e-12 ? Math.min(1, Math.max(0, (observed + specificity - 1) / skill)) : null;
}

export function precisionAt(badRate: number, sensitivity: number, specificity: number): number | null {
  const rejected = badRate * sensitivity + (1 - badRate) * (1 - specificity);
  return rejected > 0 ? (badRate * sensitivity) / rejected : null;
}

function shareRight({ count, of }: Count, risk: number): { seen: number; low: number; high: number } {
  const [low, high] = interval(of - count, of, risk);
  return { seen: (of - count) / of, low, high };
}

function worthOf(errors: Errors, badRate: number, badRateInterval: Range, risk: number): Worth {
  const [caught, passed] = [shareRight(errors.misses, risk), shareRight(errors.falseRejections, risk)];
  return {
    badRate,
    badRateInterval,
    precision: precisionAt(badRate, caught.seen, passed.seen),
    precisionInterval: [
      precisionAt(badRateInterval[0], caught.low, passed.low) ?? 0,
      precisionAt(badRateInterval[1], caught.high, passed.high) ?? 1,
    ],
  };
}

/** The risk is shared between the two measured rates (Bonferroni), so the interval errs on the wide side. */
export function worthAtRate(errors: Errors, badRate: number): Worth {
  return worthOf(errors, badRate, [badRate, badRate], RISK / 2);
}

/** From rejections among unlabelled subjects: a count, or a share that is taken as exact. */
export function worthFromObserved(errors: Errors, observed: Count | number): Worth | null {
  const isExact = typeof observed === "number";
  const risk = RISK / (isExact ? 2 : 3);
  const [caught, passed] = [shareRight(errors.misses, risk), shareRight(errors.falseRejections, risk)];
  const badRate = roganGladen(isExact ? observed : observed.count / observed.of, caught.seen, passed.seen);
  if (badRate === null) return null;
  const [fewest, most] = isExact ? [observed, observed] : interval(observed.count, observed.of, risk);
  // While the check may be no better than chance, its rejections fit any rate.
  const range: Range =
    caught.low + passed.low > 1
      ? [roganGladen(fewest, caught.high, passed.low) ?? 0, roganGladen(most, caught.low, passed.high) ?? 1]
      : [0, 1];
  return worthOf(errors, badRate, range, risk);
}
