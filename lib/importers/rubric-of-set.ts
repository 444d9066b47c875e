import { isRubricError } from "@/lib/base/errors";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import type { Rubric } from "@/lib/rubrics/rubric-schema";

/** The first rubric that uses a set. A broken draft is passed over: it is for the commands that need it to report. */
export function rubricOfSet(repo: string, set: string): { name: string; rubric: Rubric } | undefined {
  for (const name of listRubrics(repo)) {
    try {
      const { rubric, sets } = readDraft(repo, name);
      if (sets.includes(set)) return { name, rubric };
    } catch (error) {
      if (!isRubricError(error)) throw error;
    }
  }
  return undefined;
}
