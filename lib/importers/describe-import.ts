import { plural } from "@/lib/text/format";
import type { Skip } from "./findings";
import type { ImportResult } from "./import-cases";

export function describeImport({ set, added, labelled, unchanged, skipped, sample }: ImportResult): string {
  const what = `${plural(added, "case")} and ${plural(labelled, "label")}`;
  return `${sample ? "Would add" : "Added"} ${what} to "${set}"; ${unchanged} already there, ${skipped.length} skipped.`;
}

export function groupSkips(skipped: readonly Skip[]): { reason: string; places: string[] }[] {
  return [...new Set(skipped.map(({ reason }) => reason))].map((reason) => ({
    reason,
    places: skipped.filter((skip) => skip.reason === reason).map(({ where }) => where),
  }));
}
