import { type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import { requireSet } from "@/lib/cases/read-set";
import type { CaseFilter } from "@/lib/labelling/case-filter";
import { filterCases } from "@/lib/labelling/filter-cases";
import { readQueue } from "@/lib/labelling/read-queue";
import { type CommandOutput, textTable } from "./output";
import type { CasesFlags } from "./usage/cases";

async function inQueueOrder(repo: string, set: string, found: LabelledCase[]) {
  const byId = new Map(found.map((each) => [each.row.id, each]));
  return (await readQueue(repo, set)).flatMap(({ id, reason }) => {
    const each = byId.get(id);
    return each ? { ...each, reason } : [];
  });
}

export async function cases(
  repo: string,
  set: string,
  flags: Pick<CasesFlags, keyof CaseFilter | "queue">,
): Promise<CommandOutput> {
  requireSet(repo, set);
  const filtered = filterCases(readLabelledCases(repo, [set]), flags);
  const found = flags.queue ? await inQueueOrder(repo, set, filtered) : filtered;
  const lines = found.map(({ row }) => [
    row.id,
    row.label ?? (row.suggested ? `${row.suggested}?` : "-"),
    row.synthetic ? "mutant" : (row.source ?? "-"),
    row.split,
    row.place,
    row.headline,
  ]);
  return {
    json: { set, cases: found.map(({ row, ...rest }) => ({ ...row, ...rest })) },
    text: textTable([["id", "label", "source", "split", "place", ""], ...lines]),
  };
}
