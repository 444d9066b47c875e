import { readCases } from "@/lib/cases/read-set";
import { isRubricError } from "@/lib/errors";
import type { Globs } from "@/lib/rubrics/applies";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import type { Rubric } from "@/lib/rubrics/rubric-schema";
import type { SubjectKind } from "@/lib/subjects/state";

function rubricUsing(repo: string, set: string): Rubric | undefined {
  for (const name of listRubrics(repo)) {
    try {
      const { rubric, sets } = readDraft(repo, name);
      if (sets.includes(set)) return rubric;
    } catch (error) {
      // A fault in some other rubric need not stop this import.
      if (name === set || !isRubricError(error)) throw error;
    }
  }
  return undefined;
}

/** What a set holds: what its rubric judges, else what its first case looks like. */
export function defaultsOfSet(repo: string, set: string): { subject?: SubjectKind; applies?: Globs } {
  const rubric = rubricUsing(repo, set);
  if (rubric) return rubric;
  const [first] = readCases(repo, set).values();
  if (first?.state.diff !== undefined) return { subject: "change" };
  return first?.state.comment === undefined ? {} : { subject: "comment" };
}
