import { labelCase } from "@/lib/cases/add-labels";
import type { Label } from "@/lib/cases/case-schema";
import { findLabelledCase } from "@/lib/cases/labelled-cases";
import type { Outcome } from "./output";

export function label(
  repo: string,
  set: string,
  name: string,
  word: Label | "clear",
  { note }: { note?: string },
): Outcome {
  const id = labelCase(repo, set, { case: name, label: word === "clear" ? null : word, note });
  const { row } = findLabelledCase(repo, [set], id);
  return {
    json: { set, case: id, label: row.label, source: row.source },
    text: `${id} is now ${row.label ? `${row.label} (${row.source})` : "unlabelled"}: ${row.headline}`,
  };
}
