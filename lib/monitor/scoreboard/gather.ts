import { basename } from "node:path";
import { toRubricError } from "@/lib/base/errors";
import { listRubrics } from "@/lib/rubrics/drafts";
import { rubricsNamed } from "../rubrics-named";
import { readScoreboard, type Scoreboard } from "./read-scoreboard";

export interface Report {
  scoreboards: (Scoreboard & { repository: string })[];
  /** A fault in one rubric must not silence the others' alerts. */
  errors: { repository: string; rubric: string; error: string }[];
}

/** Every live rubric of some repositories, or the named one wherever it exists. */
export async function gatherReport(
  repos: readonly string[],
  named: string | undefined,
  weeks: number,
): Promise<Report> {
  const holders = repos.filter((repo) => named === undefined || listRubrics(repo).includes(named));
  const report: Report = { scoreboards: [], errors: [] };
  for (const repo of holders.length > 0 ? holders : repos) {
    const hasNamesake = repos.some((other) => other !== repo && basename(other) === basename(repo));
    const repository = hasNamesake ? repo : basename(repo);
    for (const rubric of rubricsNamed(repo, named)) {
      try {
        report.scoreboards.push({ repository, ...(await readScoreboard(repo, rubric, weeks)) });
      } catch (error) {
        report.errors.push({ repository, rubric, error: toRubricError(error).message });
      }
    }
  }
  return report;
}
