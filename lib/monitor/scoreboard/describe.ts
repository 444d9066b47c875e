import type { Scoreboard, Week } from "./read-scoreboard";
import type { Tally } from "./tally";

export const NOTHING_LIVE = 'No rubric is live. Make one live with "rubric publish".';
export const HOW_TO_READ =
  "Weeks start on Monday, UTC. After each count come its share and the range that the true share lies in, 95% sure.";

export function describeRelease({ release }: Scoreboard): string {
  return release ? `v${release.version}, ${release.mode}` : "not live";
}

export interface Row {
  week: string;
  remarks: string[];
  /** Null in a week with no checks. */
  version: number | null;
  tally: Tally;
}

/** A row for each version of each week, newest first. */
export function rowsOf(weeks: readonly Week[]): Row[] {
  return weeks.toReversed().flatMap(({ week, covered, total, versions, released }, back) => {
    const tallies = versions.length > 0 ? versions.toReversed() : [{ ...total, version: null }];
    return tallies.map(({ version, ...tally }, index) => {
      // A version that went live and judged nothing has no row of its own, so the week's first row tells of it.
      const own = released.filter(
        (each) =>
          each.version === version ||
          (index === 0 && versions.every((other) => other.version !== each.version)),
      );
      const remarks = [
        ...(back === 0 ? ["so far"] : []),
        ...(covered ? [] : ["log incomplete"]),
        ...own.map((each) => `v${each.version} went live, ${each.mode}`),
      ];
      return { week, remarks, version, tally };
    });
  });
}
