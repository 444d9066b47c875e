import { isRecord } from "@/lib/base/files/is-record";
import type { SubjectKind } from "@/lib/subjects/kinds";
import type { Mapping } from "./mapping";
import { columnKey, type Table } from "./table";

const COMMENT_OPENER = /^\s*(#|\/\/|\{?\/\*|--|<!--|<%#|=begin|"""|''')/;

/** As a set or an export holds one. A sheet may have a "State" column of its own, with words such as "open". */
const isStoredState = (cell: unknown) => isRecord(cell) || String(cell).startsWith("{");

/** In a sheet, a column called "Comment" more often holds a reviewer's remarks, which would give the judge the label. */
function holdsRemarks({ rows }: Table, subject: SubjectKind | undefined): boolean {
  const comments = rows.flatMap(({ cells }) =>
    isStoredState(cells.get("state")) ? [] : String(cells.get("comment") ?? "").trim() || [],
  );
  if (comments.length === 0 || subject === "comment") return false;
  return (
    subject !== undefined ||
    comments.filter((text) => COMMENT_OPENER.test(text)).length * 2 <= comments.length
  );
}

/** The mapping with such a column as the note, or left out if there is one already. */
export function withRemarksAsNotes(
  table: Table,
  mapping: Mapping,
  subject: SubjectKind | undefined,
): Mapping {
  if (!holdsRemarks(table, subject)) return mapping;
  const named = (key: string) => table.columns.find((column) => columnKey(column) === key);
  return { ...mapping, comment: "", note: mapping.note || named("note") || named("comment") };
}
