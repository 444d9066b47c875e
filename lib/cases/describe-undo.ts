import { plural } from "@/lib/base/text/format";
import type { Undoable } from "./undo";

/** What taking an action back does beside the obvious. */
export function describeEffects({ removes, keeps }: Undoable): string[] {
  return [
    removes > 0 && `That takes ${plural(removes, "case")} out of the set.`,
    keeps > 0 && `It leaves ${plural(keeps, "case")} that someone else has worked on.`,
  ].filter((text) => text !== false);
}

/** One key press did it, and one can do it again. */
export function isSlight({ kind, cases }: Undoable): boolean {
  return cases === 1 && kind === "label";
}
