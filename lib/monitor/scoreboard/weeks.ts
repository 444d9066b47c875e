export const DAY_MS = 86_400_000;
export const WEEK_MS = 7 * DAY_MS;
export const DEFAULT_WEEKS = 8;
export const MOST_WEEKS = 104;

/** The Monday, at midnight UTC, that starts a moment's week. Time began on a Thursday. */
export function weekStart(time: number): number {
  return Math.floor((time + 3 * DAY_MS) / WEEK_MS) * WEEK_MS - 3 * DAY_MS;
}

/** As ISO 8601 names it, such as 2026-W53: a week belongs to the year of its Thursday. */
export function weekName(time: number): string {
  const thursday = weekStart(time) + 3 * DAY_MS;
  const year = new Date(thursday).getUTCFullYear();
  const number = Math.floor((thursday - Date.UTC(year, 0, 1)) / WEEK_MS) + 1;
  return `${year}-W${String(number).padStart(2, "0")}`;
}
