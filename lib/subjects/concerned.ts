import type { Selection } from "./selection";
import type { State } from "./state";

/** Those that the selection's `when` lets through. Without one, no engine is loaded. */
export async function concerned<Found extends { state: State }>(
  { subject, when }: Selection,
  found: readonly Found[],
): Promise<readonly Found[]> {
  if (when === undefined || found.length === 0) return found;
  const matches = (await import("./when")).whenMatcher(subject, when);
  return found.filter(({ state }) => matches(state));
}
