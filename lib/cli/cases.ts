import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { requireSet } from "@/lib/cases/read-set";
import { type Outcome, textTable } from "./output";

export function cases(repo: string, set: string): Outcome {
  requireSet(repo, set);
  const found = readLabelledCases(repo, [set]);
  const lines = found.map(({ row }) => [
    row.id,
    row.label ?? "-",
    row.source ?? "-",
    row.split,
    row.place,
    row.headline,
  ]);
  return {
    json: { set, cases: found.map(({ row, ...rest }) => ({ ...row, ...rest })) },
    text: textTable([["id", "label", "source", "split", "place", ""], ...lines]),
  };
}
