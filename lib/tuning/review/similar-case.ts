import { valueFor } from "@/lib/base/stats/figures";
import { type PassRule, passes } from "@/lib/base/stats/verdict";
import { findLabelledCase } from "@/lib/cases/labelled-cases";
import { type RubricContext, variantsOf } from "@/lib/scoring/rubric-context";
import { readScoreTable } from "@/lib/scoring/score-table";
import type { State } from "@/lib/subjects/state";

const CHARS_READ = 20_000;

export interface SimilarCase {
  id: string;
  /** From 0, for no word in common, to 1. */
  similarity: number;
}

const known = new WeakMap<State, Set<string>>();

function wordsOf(state: State): Set<string> {
  const text = () =>
    Object.values(state)
      .map((field) => field.slice(0, CHARS_READ))
      .join("\n");
  const words =
    known.get(state) ??
    new Set(
      text()
        .toLowerCase()
        .match(/[\p{L}_][\p{L}\p{N}_]+/gu),
    );
  known.set(state, words);
  return words;
}

/** Jaccard similarity of words, each weighed by how rare it is. */
function mostSimilar(state: State, others: readonly { id: string; state: State }[]): SimilarCase | null {
  const counts = new Map<string, number>();
  for (const other of others)
    for (const word of wordsOf(other.state)) counts.set(word, (counts.get(word) ?? 0) + 1);
  const weigh = (words: string[]) =>
    words.reduce((sum, word) => sum + Math.log(1 + others.length / (counts.get(word) ?? 1)), 0);
  const own = wordsOf(state);
  const ownWeight = weigh([...own]);
  let best: SimilarCase | null = null;
  for (const other of others) {
    const words = [...wordsOf(other.state)];
    const shared = weigh(words.filter((word) => own.has(word)));
    const similarity = shared / (ownWeight + weigh(words) - shared);
    if (similarity > (best?.similarity ?? 0)) best = { id: other.id, similarity };
  }
  return best;
}

/** For any case, the most similar good case of the tune split that a wording passed. */
export function similarPassFinder(
  rubricContext: RubricContext,
  variant: string,
  rule: PassRule,
): (id: string) => SimilarCase | null {
  const { rows } = readScoreTable(rubricContext, variantsOf(rubricContext, [variant]));
  const passed = rubricContext.cases.flatMap(({ row, state }, index) => {
    const score = valueFor(rows[index]?.scores ?? {}, variant);
    const isWanted =
      row.split === "tune" && row.label === "pass" && score !== undefined && passes(score, rule);
    return isWanted ? { id: row.id, state } : [];
  });
  return (id) =>
    mostSimilar(
      findLabelledCase(rubricContext.repo, rubricContext.draft.sets, id).state,
      passed.filter((each) => each.id !== id),
    );
}
