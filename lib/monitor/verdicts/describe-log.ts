import { plural } from "@/lib/base/text/format";
import type { AddedLog } from "./add-log";

export function describeRubrics(rubrics: AddedLog["rubrics"]): string {
  return Object.entries(rubrics)
    .map(([rubric, count]) => `${count} of ${rubric}`)
    .join(", ");
}

export function describeAddedLog(file: string, { added, unchanged, unreadable, rubrics }: AddedLog): string {
  const whose = added > 0 ? ` (${describeRubrics(rubrics)})` : "";
  return `${file}: added ${plural(added, "verdict")}${whose}; ${unchanged} already there, ${unreadable} unreadable.`;
}
