import type { PatternPlace } from "./language";

/** Places in which other patterns would parse too, as something that their author did not mean. */
export function placesIf(isMeant: boolean, ...places: PatternPlace[]): PatternPlace[] {
  return isMeant ? places : [];
}
