import { STATE_FIELDS } from "@/lib/subjects/state-fields";

export const FIELDS = [
  "code",
  "comment",
  "title",
  "files",
  "diff",
  "message",
  "path",
  "label",
  "id",
  "group",
  "split",
  "note",
] as const;
export type Field = (typeof FIELDS)[number];

// A new field of a state needs a column above, and a place in `stateOf`.
STATE_FIELDS satisfies Field[];

export interface Row {
  where: string;
  cells: Map<string, unknown>;
}

/** The rows of a file, whatever its format, each with the line that it starts on. */
export interface Table {
  columns: string[];
  rows: Row[];
  leftOut?: { where: string; reason: string }[];
  /** Set when some text above the header was passed over. */
  headerLine?: number;
}

/** `Label`, ` label ` and `LABEL` are one column. */
export function columnKey(name: string): string {
  return name
    .replace(/[\u200B\uFEFF]/g, "")
    .replace(/\s+/g, " ")
    .trim()
    .toLowerCase();
}
