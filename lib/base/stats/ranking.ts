import { mcnemar } from "./bounds";
import { classScores, type ScoredRow, valueFor } from "./figures";
import { separationOf } from "./separation";
import { mistakeOf } from "./verdict";

interface RankedVariant {
  id: string;
  threshold: number;
  /** Of the wording, in characters. */
  length: number;
}

export interface Ranking {
  /** Best first; empty until some variant has scored a good and a bad case. */
  order: string[];
  /** Labelled cases that were left out because some ranked variant has not scored them. */
  leftOut: number;
  /** The leader against the runner-up, each at its own threshold. */
  duel: { fixed: number; broken: number; p: number } | null;
}

function duelOf(
  rows: readonly ScoredRow[],
  leader: RankedVariant,
  rival: RankedVariant,
  passWhen: boolean,
): Ranking["duel"] {
  const isWrong = (row: ScoredRow, { id, threshold }: RankedVariant) =>
    mistakeOf(row.label, valueFor(row.scores, id), { passWhen, threshold }) !== null;
  const fixed = rows.filter((row) => isWrong(row, rival) && !isWrong(row, leader)).length;
  const broken = rows.filter((row) => isWrong(row, leader) && !isWrong(row, rival)).length;
  return { fixed, broken, p: mcnemar(fixed, broken) };
}

/** By AUC, then the wider gap, then the shorter wording, on the cases that every ranked variant has scored. */
export function rankVariants(
  rows: readonly ScoredRow[],
  variants: readonly RankedVariant[],
  passWhen: boolean,
): Ranking {
  const labelled = rows.filter((row) => row.label !== null);
  const ready = variants.filter(({ id }) =>
    Object.values(classScores(labelled, id)).every((side) => side.length > 0),
  );
  const shared = labelled.filter((row) => ready.every(({ id }) => Object.hasOwn(row.scores, id)));
  const ranked = ready
    .flatMap((variant) => {
      const { auc, gap } = separationOf(classScores(shared, variant.id), passWhen);
      return auc === null || gap === null ? [] : [{ ...variant, auc, gap }];
    })
    .sort((a, b) => b.auc - a.auc || b.gap - a.gap || a.length - b.length);
  const [leader, rival] = ranked;
  return {
    order: ranked.map(({ id }) => id),
    leftOut: labelled.length - shared.length,
    duel: leader && rival ? duelOf(shared, leader, rival, passWhen) : null,
  };
}

export const RESTS_ON_MUTANTS =
  "No real case is labelled bad yet, so the ranking and the suggested threshold rest on mutants, which are easier to catch.";

export function describeRanking({ order: [leader, rival] }: Ranking): string {
  if (!leader) return "No variant leads yet: that takes a scored good case and a scored bad one.";
  return rival ? `${leader} ranks cases best.` : `${leader} is the only variant with scores.`;
}
