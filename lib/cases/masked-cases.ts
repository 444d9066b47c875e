import { MASK } from "@/lib/base/secrets/mask";
import { isSameState } from "@/lib/subjects/identity";
import type { Case } from "./case-schema";

/** A transcript is masked before its cases are cut, so they have no other id. */
export function isMasked({ state, origin }: Pick<Case, "state" | "origin">): boolean {
  return (
    origin.unmaskedId !== undefined ||
    (origin.kind === "session" && Object.values(state).some((text) => text.includes(MASK)))
  );
}

/** For two cases with one id. One may be the other, masked by an export or by a newer build. */
export function isSameCase(a: Case, b: Case): boolean {
  return isSameState(a.state, b.state) || (a.origin.unmaskedId === a.id) !== (b.origin.unmaskedId === b.id);
}

/** Cases by their id, and by the id that `check` gives their code, which it judges unmasked. */
export function byEitherId<Found extends Pick<Case, "origin">>(
  cases: readonly Found[],
  idOf: (each: Found) => string,
): Map<string, Found> {
  return new Map([
    ...cases.flatMap((each) => (each.origin.unmaskedId ? [[each.origin.unmaskedId, each] as const] : [])),
    ...cases.map((each) => [idOf(each), each] as const),
  ]);
}
