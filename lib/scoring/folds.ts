import { sha256 } from "@/lib/base/files/hash";
import type { LabelledCase } from "@/lib/cases/labelled-cases";
import type { State } from "@/lib/subjects/state";

const FOLDS = 5;

/** A labelled case of the tune split, as something is fitted to it. */
export interface FittingCase {
  id: string;
  group: string;
  state: State;
  /** Whether the statement is true of it, so that a score points the same way as a wording's. */
  isTrue: boolean;
  isPinned: boolean;
  isMutant: boolean;
}

/** By other digits of the hash than the holdout. A case and its bad twin share a group, and so a fold. */
export function foldOf(group: string): number {
  return Number.parseInt(sha256(group).slice(8, 16), 16) % FOLDS;
}

export function countGroups(cases: readonly { group: string }[]): number {
  return new Set(cases.map(({ group }) => group)).size;
}

/** For each fold that has a case: the cases to fit to, and those to score. */
export function inFolds<Case extends { group: string }>(
  cases: readonly Case[],
): { fitted: Case[]; held: Case[] }[] {
  const folds = cases.map(({ group }) => foldOf(group));
  return [...new Set(folds)].map((fold) => ({
    fitted: cases.filter((_, at) => folds[at] !== fold),
    held: cases.filter((_, at) => folds[at] === fold),
  }));
}

/** The labelled cases of the tune split, in an order that does not follow their files'. */
export function fittingCasesOf(cases: readonly LabelledCase[], passWhen: boolean): FittingCase[] {
  return cases
    .flatMap(({ row: { id, split, label, pinned, synthetic }, state, group }) =>
      split === "tune" && label !== null
        ? {
            id,
            group,
            state,
            isTrue: (label === "pass") === passWhen,
            isPinned: pinned,
            isMutant: !!synthetic,
          }
        : [],
    )
    .sort((a, b) => (a.id < b.id ? -1 : 1));
}
