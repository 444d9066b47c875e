import { PATTERN_THRESHOLD, type Pattern } from "@/lib/rubrics/pattern-schema";
import { computeAll } from "@/lib/scoring/computed-variants";
import { countGroups, fittingCasesOf } from "@/lib/scoring/folds";
import { proposePattern } from "@/lib/scoring/pattern/propose-pattern";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import { readScoreTable } from "@/lib/scoring/score-table";
import { fairTallyOf } from "../advice/recommend";
import { beatsChance, type Tally } from "../advice/tally";
import { countedRows } from "../counted-rows";

export const PROPOSED_ID = "proposed";

export interface ProposedPattern {
  pattern: Pattern;
  /** In the order that they were picked, each with the cases that no earlier one matches. */
  terms: { term: string; good: number; bad: number; groups: number }[];
  /** From proposing it again in each fold, so that it is not flattered by the cases that it came from. */
  tally: Tally;
}

/** From the labels of the tune split. Null when no pattern beats chance on cases that it has not seen. */
export async function readProposedPattern(rubricContext: RubricContext): Promise<ProposedPattern | null> {
  const { rubric } = rubricContext.draft;
  const { passWhen } = rubric;
  const cases = rubricContext.cases.filter(({ row }) => row.split === "tune" && row.label !== null);
  const proposal = await proposePattern(fittingCasesOf(cases, passWhen), rubric);
  if (!proposal) return null;
  const { pattern, picks } = proposal;
  const variants = [{ id: PROPOSED_ID, pattern, fitted: true }];
  const computed = await computeAll({ ...rubric, variants }, undefined, cases, cases);
  const { rows } = readScoreTable({ ...rubricContext, cases }, computed);
  const tally = fairTallyOf(countedRows(rows), {
    id: PROPOSED_ID,
    rule: { passWhen, threshold: PATTERN_THRESHOLD },
  });
  const terms = picks.map(({ terms: own, matched }) => {
    const good = matched.filter(({ isTrue }) => isTrue === passWhen).length;
    return { term: own.join(" with "), good, bad: matched.length - good, groups: countGroups(matched) };
  });
  return beatsChance(tally) ? { pattern, terms, tally } : null;
}
