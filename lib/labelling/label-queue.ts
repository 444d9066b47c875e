import { sha256 } from "@/lib/base/files/hash";
import type { CaseRow } from "@/lib/cases/labelled-cases";

import { QUEUE_REASONS, type QueueEntry } from "./queue-entry";

/** What the wordings make of a case, the leading one first. */
export type Readings = readonly { passes: boolean; distance: number }[];

const NEAR = 0.1;
/** Checking only what the judge doubts would flatter it, so one case in this many is drawn blind. */
const RANDOM_EVERY = 3;

function reasonFor(row: CaseRow, readings: Readings): QueueEntry["reason"] {
  const [leading] = readings;
  if (row.suggested) return "suggested";
  // Choosing holdout cases by their scores would bias the figure that gets published.
  if (!leading || row.split === "holdout") return "random";
  if (row.label) return leading.passes === (row.label === "pass") ? "random" : "contradicted";
  if (readings.some(({ passes }) => passes !== leading.passes)) return "disagreement";
  return leading.distance <= NEAR ? "close" : "random";
}

/** The cases that nobody has labelled, the most useful first. It carries no score. */
export function labelQueue(rows: readonly CaseRow[], readingsOf: (id: string) => Readings): QueueEntry[] {
  const isSettled = ({ source }: CaseRow) => source === "person" || source === "file";
  const open = rows
    .filter((row) => !isSettled(row) && !row.synthetic)
    .map((row) => {
      const readings = readingsOf(row.id);
      const reason = reasonFor(row, readings);
      // Suggestions keep their file order, so that a correction's two sides stay together.
      const distance = reason === "suggested" ? 0 : (readings[0]?.distance ?? 0);
      return { id: row.id, reason, distance, lot: `${row.label ? 1 : 0}${sha256(row.id)}` };
    });
  const rank = (reason: string) => Object.keys(QUEUE_REASONS).indexOf(reason);
  const useful = open
    .filter(({ reason }) => reason !== "random")
    .sort((a, b) => rank(a.reason) - rank(b.reason) || a.distance - b.distance)
    .reverse();
  const drawn = open.toSorted((a, b) => (a.lot < b.lot ? 1 : -1));

  const queue = new Map<string, QueueEntry>();
  // Counted from the labels so far, so that the mix holds for someone who always takes the head.
  const given = rows.filter(isSettled).length;
  while (queue.size < open.length) {
    const isBlind = useful.length === 0 || (given + queue.size) % RANDOM_EVERY === RANDOM_EVERY - 1;
    const next = (isBlind ? drawn : useful).pop();
    if (next && !queue.has(next.id))
      queue.set(next.id, { id: next.id, reason: isBlind ? "random" : next.reason });
  }
  return [...queue.values()];
}
