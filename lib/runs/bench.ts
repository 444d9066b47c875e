import { type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import type { Judge } from "@/lib/judges/judge";
import { openJudge } from "@/lib/judges/open-judge";
import { type Draft, readDraft, selectVariants } from "@/lib/rubrics/drafts";
import type { Work } from "./plan";
import { wordingOf } from "./request-keys";

/** A draft, laid out with its judge and its cases. */
export interface Bench {
  repo: string;
  draft: Draft;
  judge: Judge;
  cases: LabelledCase[];
}

export async function openBench(repo: string, rubric: string, judgeName?: string): Promise<Bench> {
  const draft = readDraft(repo, rubric);
  const judge = await openJudge(repo, judgeName ?? draft.rubric.judge);
  return { repo, draft, judge, cases: readLabelledCases(repo, draft.sets) };
}

/** Every case under the chosen variants. Those that the charts show go first. */
export function workOf(
  { repo, draft, judge, cases }: Bench,
  { variants, repeats = 1 }: { variants?: readonly string[]; repeats?: number } = {},
): Work {
  const urgency = ({ row }: LabelledCase) => Number(row.label !== null) * 2 + Number(row.split === "tune");
  const items = cases
    .toSorted((a, b) => urgency(b) - urgency(a))
    .map(({ row, state }) => ({ id: row.id, state }));
  return {
    repo,
    sets: draft.sets,
    judge,
    wordings: selectVariants(draft, variants).map(wordingOf),
    items,
    repeats,
  };
}
