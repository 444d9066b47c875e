import { restsOnMutants, type ScoredRow } from "@/lib/base/stats/figures";

/** The cases on which wordings are compared. Mutants count, still marked as such, until a real case is labelled bad. */
export function countedRows<Row extends ScoredRow>(rows: readonly Row[]): readonly Row[] {
  return restsOnMutants(rows) ? rows : rows.filter(({ synthetic }) => !synthetic);
}
