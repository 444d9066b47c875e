import { plural } from "@/lib/base/text/format";
import type { Agent } from "./session-event";

/** Whatever several files repeat is counted once. */
export interface SessionCounts {
  files: number;
  /** Files by agent. */
  agents: Partial<Record<Agent, number>>;
  sessions: number;
  withEdits: number;
  withCorrections: number;
  edits: number;
  refusedEdits: number;
  /** Of files outside the project, such as an agent's plans. */
  outsideEdits: number;
  corrections: number;
  badLines: number;
  unknownRecords: number;
}

export function describeReading({ files, edits, refusedEdits, corrections }: SessionCounts): string {
  return `Read ${plural(files, "file")}: ${plural(edits, "edit")} applied, ${refusedEdits} refused, ${plural(corrections, "possible correction")}.`;
}
