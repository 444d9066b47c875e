import { countServed } from "@/lib/labelling/queue-entry";
import type { SetView } from "@/lib/labelling/set-view";

/** Refitting reads every case, so a larger set does it after more labels. */
const CASES_A_LABEL = 500;
export const REFRESH_MS = 15_000;

/** Changes whenever it is time to refit. */
export function roundOf({ rows }: SetView): number[] {
  return [rows.length, Math.floor(countServed(rows) / Math.ceil(rows.length / CASES_A_LABEL))];
}
