import { type CaseRow, type LabelledCase, readLabelledCases } from "@/lib/cases/labelled-cases";
import { requireSet } from "@/lib/cases/read-set";
import type { CaseFilter } from "@/lib/labelling/case-filter";
import { noteListedCases } from "@/lib/labelling/chosen-cases";
import { filterCases } from "@/lib/labelling/filter-cases";
import { isChosenByScore, type QueueEntry } from "@/lib/labelling/queue-entry";
import { readQueue } from "@/lib/labelling/read-queue";
import { nextSteps } from "./next-steps";
import { type CommandOutput, stateText, textTable } from "./output";
import type { CasesFlags } from "./usage/cases";

async function inQueueOrder(
  repo: string,
  set: string,
  found: LabelledCase[],
  limit?: number,
): Promise<(LabelledCase & Pick<QueueEntry, "reason">)[]> {
  const byId = new Map(found.map((each) => [each.row.id, each]));
  const entries = (await readQueue(repo, set)).filter(({ id }) => byId.has(id)).slice(0, limit);
  noteListedCases(
    repo,
    set,
    entries.map((entry) => ({ id: entry.id, isChosen: isChosenByScore(entry) })),
  );
  return entries.map(({ id, reason }) => ({ ...(byId.get(id) as LabelledCase), reason }));
}

function cellsOf(row: CaseRow): string[] {
  return [
    row.id,
    row.label ?? (row.suggested ? `${row.suggested}?` : "-"),
    row.synthetic ? "mutant" : (row.source ?? "-"),
    row.split,
    row.place,
    row.headline,
  ];
}

export async function cases(
  repo: string,
  set: string,
  flags: Pick<CasesFlags, keyof CaseFilter | "queue" | "limit">,
): Promise<CommandOutput> {
  requireSet(repo, set);
  const { queue, limit } = flags;
  const filtered = filterCases(readLabelledCases(repo, [set]), flags);
  const found = queue ? await inQueueOrder(repo, set, filtered, limit) : filtered.slice(0, limit);
  const listed =
    limit === undefined || found.length === 0
      ? [
          textTable([
            ["id", "label", "source", "split", "place", ""],
            ...found.map(({ row }) => cellsOf(row)),
          ]),
        ]
      : found.map(({ row, state }) => `${textTable([cellsOf(row).slice(0, -1)])}\n${stateText(state)}`);
  const next = queue && found.length > 0 ? [`label ${set} ID... pass`, `label ${set} ID... fail`] : [];
  return {
    json: { set, cases: found.map(({ row, ...rest }) => ({ ...row, ...rest })) },
    text: [...listed, ...nextSteps(next)].join("\n\n"),
  };
}
