import { groupBy } from "@/lib/base/group-by";
import { plural } from "@/lib/base/text/format";
import type { RowChange, Skip } from "./found-cases";
import type { ImportResult, LabelCount } from "./import-cases";

function describeCounts(heading: string, counts: readonly LabelCount[]): string[] {
  const parts = counts.map(({ source, pass, fail }) => `${source} (${pass} good, ${fail} bad)`);
  return parts.length > 0 ? [`${heading}: ${parts.join(", ")}.`] : [];
}

export function describeImport(result: ImportResult): string {
  const { set, added, labelled, suggested, bySource, unchanged, restored, skipped, sample, summary } = result;
  const [cases, labels] = [plural(added, "case"), plural(labelled, "label")];
  const what =
    suggested > 0 ? `${cases}, ${labels} and ${plural(suggested, "suggestion")}` : `${cases} and ${labels}`;
  return [
    `${sample ? "Would add" : "Added"} ${what} to "${set}"; ${unchanged} already there, ${skipped.length} skipped.`,
    ...(restored > 0
      ? [`That brings back ${plural(restored, "removed case")}, with any labels from before.`]
      : []),
    ...describeCounts(
      "Labels by source",
      bySource.filter((count) => !count.suggested),
    ),
    ...describeCounts(
      "Suggestions, which count once you confirm them",
      bySource.filter((count) => count.suggested),
    ),
    ...(summary ? [summary] : []),
  ].join("\n");
}

export function describeChange({ where, change, isOutranked }: RowChange): string {
  return `${where}: ${change}${isOutranked ? " (no effect: what a person gave in the workbench stands, so change it there)" : ""}`;
}

export function groupSkips(skipped: readonly Skip[]): { reason: string; places: string[] }[] {
  return [...groupBy(skipped, ({ reason }) => reason)].map(([reason, skips]) => ({
    reason,
    places: skips.map(({ where }) => where),
  }));
}
