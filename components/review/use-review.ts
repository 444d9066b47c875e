import { parseAsString, parseAsStringLiteral, type UseQueryStatesReturn, useQueryStates } from "nuqs";
import { useMemo } from "react";
import type { ScoreRow } from "@/lib/scoring/score-table";
import { type ComparedWording, pickComparison } from "@/lib/tuning/compared-wordings";
import {
  type Comparison,
  isListUnknown,
  REVIEW_LISTS,
  type ReviewList,
  reviewRows,
} from "@/lib/tuning/review/review-lists";
import type { RubricView } from "@/lib/tuning/rubric-view";

export const LISTS = Object.keys(REVIEW_LISTS) as ReviewList[];

const PANELS = ["wordings", "explain", "conventions"] as const;
export type Panel = (typeof PANELS)[number];

const ADDRESS = {
  variant: parseAsString,
  against: parseAsString,
  list: parseAsStringLiteral(LISTS),
  panel: parseAsStringLiteral(PANELS).withDefault("wordings"),
  case: parseAsString,
};

export interface Review {
  comparison: Comparison;
  /** How many cases each list holds; null where that is unknown for want of scores. */
  counts: (readonly [ReviewList, number | null])[];
  list: ReviewList;
  rows: ScoreRow[];
  caseId: string | undefined;
  panel: Panel;
  go: UseQueryStatesReturn<typeof ADDRESS>[1];
  open(id: string): void;
  /** Whoever works on a case must not lose it when another wording takes the lead, or its label changes. */
  hold(): void;
}

/** What the address asks for, or else the worst case of the first list that has any. */
export function useReview(view: RubricView, wordings: ComparedWording[]): Review {
  const [address, go] = useQueryStates(ADDRESS);
  const comparison = useMemo(
    () => pickComparison(wordings, address.variant, address.against) as Comparison,
    [wordings, address.variant, address.against],
  );
  const counts = useMemo(
    () =>
      LISTS.map(
        (list) =>
          [
            list,
            isListUnknown(view.rows, list, comparison)
              ? null
              : reviewRows(view.rows, list, comparison).length,
          ] as const,
      ),
    [view.rows, comparison],
  );
  const list = address.list ?? counts.find(([, count]) => count)?.[0] ?? "false-rejection";
  const rows = useMemo(
    () => reviewRows(view.rows, list, comparison, address.case),
    [view.rows, list, comparison, address.case],
  );
  const caseId = address.case ?? rows[0]?.id;
  return {
    comparison,
    counts,
    list,
    rows,
    caseId,
    panel: address.panel,
    go,
    open: (id) => void go({ list, case: id }),
    hold: () =>
      void go({ variant: comparison.variant.id, against: comparison.against.id, list, case: caseId }),
  };
}
