import { listRubrics } from "@/lib/rubrics/drafts";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import { listReleasedRubrics } from "@/lib/rubrics/versions";

/** The versions whose evidence names a set, or holds one of these cases of it, each as "errors v2". */
export function versionsResting(repo: string, set: string, ids?: ReadonlySet<string>): string[] {
  return [...new Set([...listRubrics(repo), ...listReleasedRubrics(repo)])].flatMap((rubric) =>
    readVersionHistory(repo, rubric, { keepsDamagedLive: true })
      .versions.filter(
        ({ evidence: { sets, tune, holdout } }) =>
          sets.includes(set) && (!ids || [...tune.cases, ...holdout.cases].some(({ id }) => ids.has(id))),
      )
      .map(({ version }) => `${rubric} v${version}`),
  );
}
