import { readScoreboard, type Scoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";
import { listReleasedRubrics } from "@/lib/rubrics/versions";
import { type Broken, eachOrBroken } from "./overview";

/** How a live rubric is doing this week. */
export interface Health extends Pick<Scoreboard, "alerts" | "disputes"> {
  name: string;
  checks: number;
  rejections: number;
}

export function readHealth(repo: string): Promise<(Health | Broken)[]> {
  return eachOrBroken(listReleasedRubrics(repo), async (name) => {
    const { weeks, alerts, disputes } = await readScoreboard(repo, name, 1);
    const total = weeks[0]?.total;
    return { name, checks: total?.checks ?? 0, rejections: total?.rejections.count ?? 0, alerts, disputes };
  });
}
