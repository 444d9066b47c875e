import { valueFor } from "@/lib/base/stats/figures";
import { kindOf, VARIANT_KINDS, type VariantKind } from "@/lib/rubrics/approach";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Target } from "@/lib/rubrics/rubric-schema";
import type { Variant } from "@/lib/rubrics/variant-schema";
import type { ScoreRow } from "@/lib/scoring/score-table";
import type { ComparedWording } from "../compared-wordings";
import { countedRows } from "../counted-rows";
import { comparableWordings } from "../figures/leaderboard";
import type { Scorer } from "../figures/results";
import { beatsChance, breaksTarget, errorsOf, shareOf, type Tally, tallyOf } from "./tally";

/** A simpler variant may make one more of the other error than the best, or this share more. */
const SIMPLICITY_SHARE = 0.05;

/** With fewer good or bad cases than this, the figures say little. */
export const TELLING_CASES = 10;

export interface Contender extends Tally {
  id: string;
  kind: VariantKind;
  breaksTarget: boolean;
  beatsChance: boolean;
}

/** A pattern that was proposed from these labels gets no more credit than proposing it again in each fold earns. */
export function fairTallyOf(rows: readonly ScoreRow[], variant: Scorer): Tally {
  const own = tallyOf(rows, variant);
  if (!rows.some(({ reproposed }) => reproposed && Object.hasOwn(reproposed, variant.id))) return own;
  const again = tallyOf(
    rows,
    variant,
    ({ reproposed = {}, scores }) => valueFor(reproposed, variant.id) ?? valueFor(scores, variant.id),
  );
  return {
    ...(again.blocked.count > own.blocked.count ? again : own),
    caught: again.caught.count < own.caught.count ? again.caught : own.caught,
  };
}

/** The draft's variants that can be compared, on the tune cases that all of them have scored. */
export function contendersOf(
  rows: readonly ScoreRow[],
  wordings: readonly ComparedWording[],
  target: Target,
): Contender[] {
  const comparable = comparableWordings(
    rows,
    wordings.filter(({ id }) => id !== LIVE),
  );
  const shared = countedRows(rows).filter(({ scores }) =>
    comparable.every(({ id }) => Object.hasOwn(scores, id)),
  );
  return comparable.map((variant) => {
    const tally = fairTallyOf(shared, variant);
    // The first few real bad cases cannot show skill, and must not hide what the mutants had shown.
    const hasSkill =
      beatsChance(tally) || (tally.caught.of < TELLING_CASES && beatsChance(fairTallyOf(rows, variant)));
    const verdicts = { breaksTarget: breaksTarget(tally, target), beatsChance: hasSkill };
    return { id: variant.id, kind: kindOf(variant), ...tally, ...verdicts };
  });
}

/** The simplest that is about as good as the best. A tie keeps the order of `contenders`. */
export function recommend(contenders: readonly Contender[], target: Target): Contender | undefined {
  const ranked = contenders
    .filter((each) => each.beatsChance && !each.breaksTarget)
    .map((each) => ({ each, ...errorsOf(each, target) }))
    .sort((a, b) => a.other.count - b.other.count || a.capped.count - b.capped.count);
  const best = ranked[0]?.other;
  if (!best) return undefined;
  const simplicity = ({ kind }: Contender) => VARIANT_KINDS.indexOf(kind);
  return ranked
    .map(({ each, other }) => ({ each, more: { count: other.count - best.count, of: best.of } }))
    .filter(({ more }) => more.count <= 1 || shareOf(more) <= SIMPLICITY_SHARE)
    .sort((a, b) => simplicity(a.each) - simplicity(b.each))[0]?.each;
}

export function describeProposed(variants: readonly Variant[]): string[] {
  return variants.flatMap(({ id, fitted }) =>
    fitted
      ? `${id} was proposed from these labels, so its own chart flatters it. The advice goes by proposing it again without each case.`
      : [],
  );
}
