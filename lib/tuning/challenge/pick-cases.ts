import type { Label } from "@/lib/base/files/label-schema";
import { casesNeeded } from "@/lib/base/stats/bounds";
import { valueFor } from "@/lib/base/stats/figures";
import { passes } from "@/lib/base/stats/verdict";
import type { Split } from "@/lib/cases/case-schema";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import type { Challenge } from "@/lib/rubrics/rubric-schema";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import type { ScoreTable } from "@/lib/scoring/score-table";
import { challengedState } from "./origin-file";

/** A good wording rejects few good cases, too few to draw a distribution from. */
const GOOD_CASES_WANTED = 20;

/** The wording whose rejections are challenged. */
export interface FirstWording {
  variant: string;
  threshold: number;
}

export interface PickedCase extends LabelledCase {
  label: Label;
  firstScore: number;
  /** False for a case that the first wording passes, and that only fills up its class. */
  rejected: boolean;
}

export interface Picked {
  /** Their states are as the challenge's judge is to see them. */
  cases: PickedCase[];
  /** Rejections whose whole file is not in git. They are in no other figure. */
  withoutFile: PickedCase[];
}

function rankedCases(
  rubricContext: RubricContext,
  table: ScoreTable,
  { variant, threshold }: FirstWording,
): PickedCase[] {
  const { passWhen } = rubricContext.draft.rubric;
  const scores = new Map(table.rows.map((row) => [row.id, valueFor(row.scores, variant)]));
  return rubricContext.cases
    .flatMap((each) => {
      const { id, label, synthetic } = each.row;
      const firstScore = scores.get(id);
      if (label === null || synthetic || firstScore === undefined) return [];
      return { ...each, label, firstScore, rejected: !passes(firstScore, { passWhen, threshold }) };
    })
    .sort((a, b) => (passWhen ? 1 : -1) * (a.firstScore - b.firstScore));
}

/** One split's labelled rejections, with each class filled up from the cases that came nearest to rejection. */
export async function pickCases(
  rubricContext: RubricContext,
  table: ScoreTable,
  first: FirstWording,
  challenge: Challenge,
  split: Split,
): Promise<Picked> {
  const { subject } = rubricContext.draft.rubric;
  const wanted = { pass: GOOD_CASES_WANTED, fail: casesNeeded(challenge.wrongRefutations) };
  const picked: Picked = { cases: [], withoutFile: [] };
  for (const each of rankedCases(rubricContext, table, first)) {
    if (each.row.split !== split || (!each.rejected && wanted[each.label] <= 0)) continue;
    const state = await challengedState(rubricContext.repo, subject, challenge, each);
    if (state) {
      picked.cases.push({ ...each, state });
      wanted[each.label]--;
    } else if (each.rejected) picked.withoutFile.push(each);
  }
  return picked;
}
