import { hashOf } from "@/lib/base/files/hash";
import { valueFor } from "@/lib/base/stats/figures";
import type { ScoreRow } from "@/lib/scoring/score-table";
import { isRealAndLabelled, isWrong, type Scorer } from "./results";

const MOST_LISTED = 100;
const SPOT_CHECKS = 5;

export type ListedCase = Pick<ScoreRow, "id" | "headline" | "place" | "label" | "source">;

function listed({ id, headline, place, label, source }: ScoreRow): ListedCase {
  return { id, headline, place, label, source };
}

export interface Noise {
  /** Real cases that were asked more than once. */
  repeated: number;
  largestSpread: number | null;
  /** How many lie no further from the threshold than their repeats lie from each other. */
  count: number;
  /** The least settled of them first. */
  cases: (ListedCase & { score: number; spread: number })[];
}

export function noiseOf(rows: readonly ScoreRow[], { id, rule }: Scorer): Noise {
  const repeated = rows.flatMap((row) => {
    const [score, spread] = [valueFor(row.scores, id), valueFor(row.spreads ?? {}, id)];
    return row.synthetic || score === undefined || spread === undefined
      ? []
      : { ...listed(row), score, spread };
  });
  const distance = (score: number) => Math.abs(score - rule.threshold);
  const near = repeated
    .filter(({ score, spread }) => spread > 0 && distance(score) <= spread)
    .sort((a, b) => distance(a.score) / a.spread - distance(b.score) / b.spread);
  return {
    repeated: repeated.length,
    largestSpread:
      repeated.length > 0 ? repeated.reduce((most, { spread }) => Math.max(most, spread), 0) : null,
    count: near.length,
    cases: near.slice(0, MOST_LISTED),
  };
}

export interface Contradicted {
  variants: number;
  /** Out of the real, labelled cases that every variant has scored. */
  count: number;
  of: number;
  /** First the one on which even the nearest variant is furthest from agreeing. */
  cases: ListedCase[];
  /** Other cases, drawn by hash. Rechecking only disagreements would flatter the judge. */
  spotChecks: ListedCase[];
}

export function contradictedOf(rows: readonly ScoreRow[], variants: readonly Scorer[]): Contradicted {
  const shared = rows.filter(
    (row) =>
      variants.length > 0 &&
      isRealAndLabelled(row) &&
      variants.every(({ id }) => Object.hasOwn(row.scores, id)),
  );
  const isContradicted = (row: ScoreRow) => variants.every((variant) => isWrong(row, variant));
  const margin = (row: ScoreRow) =>
    Math.min(...variants.map(({ id, rule }) => Math.abs((valueFor(row.scores, id) ?? 0) - rule.threshold)));
  const found = shared.filter(isContradicted).sort((a, b) => margin(b) - margin(a));
  const drawn = shared
    .filter((row) => found.length > 0 && !isContradicted(row))
    .map((row) => ({ row, lot: hashOf(row.id) }))
    .sort((a, b) => (a.lot < b.lot ? -1 : 1));
  return {
    variants: variants.length,
    count: found.length,
    of: shared.length,
    cases: found.slice(0, MOST_LISTED).map(listed),
    spotChecks: drawn.slice(0, Math.min(SPOT_CHECKS, found.length)).map(({ row }) => listed(row)),
  };
}
