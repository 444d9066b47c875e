import { isRubricError, RubricError } from "@/lib/base/errors";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import type { Rubric } from "@/lib/rubrics/rubric-schema";

/** Where an import for a rubric goes: its namesake if it uses that, else the first of its sets. */
export function setOfRubric(repo: string, name: string): string {
  const { sets } = readDraft(repo, name);
  const set = sets.includes(name) ? name : sets[0];
  if (set === undefined)
    throw new RubricError("input", `The rubric "${name}" uses no set. Name one with --set.`);
  return set;
}

/** The first rubric that uses a set, or `preferred` if it does. A broken draft is passed over: it is for the commands that need it to report. */
export function rubricOfSet(
  repo: string,
  set: string,
  preferred?: string,
): { name: string; rubric: Rubric } | undefined {
  for (const name of [...(preferred ? [preferred] : []), ...listRubrics(repo)]) {
    try {
      const { rubric, sets } = readDraft(repo, name);
      if (sets.includes(set)) return { name, rubric };
    } catch (error) {
      if (!isRubricError(error)) throw error;
    }
  }
  return undefined;
}
