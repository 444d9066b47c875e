import { basename } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { groupBy } from "@/lib/base/group-by";
import { plural } from "@/lib/base/text/format";
import type { Candidate } from "@/lib/cases/add-cases";
import { readLabelledCases } from "@/lib/cases/labelled-cases";
import { byEitherId } from "@/lib/cases/masked-cases";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { caseIdOf } from "@/lib/subjects/identity";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import type { FoundCases, RowChange } from "../found-cases";
import { rubricOfSet } from "../rubric-of-set";
import type { Wanted } from "../wanted";
import type { FileSource } from "./file-source";
import { unescapeRow } from "./formula-escape";
import { labelReader } from "./label-words";
import { applyMapping, guessColumn, guessMapping } from "./mapping";
import { matchRows } from "./match-rows";
import { readTable } from "./read-table";
import { withRemarksAsNotes } from "./remarks";
import { candidatesOf, type Reading, type RowCase } from "./row-case";
import { rowChanges } from "./row-changes";
import { columnKey, type Field } from "./table";

const REPEATS_NAMED = 5;

/** Together, these mark a file that `rubric export` wrote. */
const EXPORT_COLUMNS = ["id", "group", "split", "source", "pinned", "origin"];

function columnAdvice(columns: string[], wanted: Field): string {
  const found = `Columns found: ${columns.map((column) => column.slice(0, 40)).join(", ") || "none"}.`;
  const near = guessColumn(wanted, columns);
  if (near && columnKey(near) === wanted) return found;
  if (!near) return `${found} If one of them holds the ${wanted}, map it: --map ${wanted}=COLUMN`;
  return `${found} Rename "${near}" to "${wanted}". Or map it: --map "${wanted}=${near}"`;
}

function lacking(name: string, columns: string[], body: Field): string {
  if (body !== "message")
    return `${name} has no "code" column (or "diff", for changes). ${columnAdvice(columns, guessMapping(columns).message ? "message" : body)}`;
  const named = columns.find((column) => columnKey(column) === body);
  return named
    ? `${name} has code or a diff beside its messages. To read the messages, map them: --map message=${named}`
    : `${name} has no "message" column. ${columnAdvice(columns, body)}`;
}

/** Rows with the same code are one case, which gets all of their notes. */
function joinRepeats(rows: readonly RowCase[]): { rows: RowCase[]; warnings: string[] } {
  const warnings: string[] = [];
  const labelOf = ({ labels: [given] = [] }: RowCase) => (given?.suggested ? undefined : given?.label);
  const joined = [
    ...groupBy(rows, (row) => `${withIdAndGroup(row.case).id} ${caseIdOf(row.case.state)}`).values(),
  ].flatMap((same) => {
    const first = same.find(labelOf) ?? (same[0] as RowCase);
    const others = same.filter((row) => row !== first);
    const opposed = others.find((row) => labelOf(row) && labelOf(row) !== labelOf(first));
    if (opposed)
      throw new RubricError(
        "input",
        `${opposed.where}: ${first.where} is the same case with the opposite label. Keep one.`,
      );
    if (others.length === 0) return first;
    warnings.push(
      `${others.map(({ where }) => where).join(", ")}: the same code as ${first.where}, so they are one case.`,
    );
    const notes = new Set(same.flatMap((row) => row.labels?.[0]?.note ?? row.case.note ?? []));
    const note = [...notes].join("\n") || undefined;
    const labels = first.labels?.map((label) => ({ ...label, note }));
    const whole = { ...first, labels, case: { ...first.case, note: labels?.length ? undefined : note } };
    return same.map(() => whole);
  });
  const rest = warnings.length - REPEATS_NAMED;
  return {
    rows: joined,
    warnings:
      rest > 0
        ? [...warnings.slice(0, REPEATS_NAMED), `${plural(rest, "more case")} came from several rows.`]
        : warnings,
  };
}

export function findFileCases(
  repo: string,
  set: string,
  source: FileSource,
  { selection: { subject } }: Wanted,
): FoundCases {
  const { name } = source;
  const { isJson, warning, ...table } = readTable(source);
  const keys = table.columns.map(columnKey);
  const isExport = EXPORT_COLUMNS.every((key) => keys.includes(key));
  const isLeftToUs =
    !isExport &&
    !Object.entries(source.map).some(
      ([field, column]) => field === "comment" || columnKey(column) === "comment",
    );
  const map = isLeftToUs
    ? withRemarksAsNotes(table, source.map, rubricOfSet(repo, set, source.rubric)?.rubric.subject)
    : source.map;
  const { columns, rows } = applyMapping(table, map, name);
  const has = (field: Field) => (map[field] === undefined ? keys.includes(field) : map[field] !== "");
  const per = isCodeKind(subject) ? undefined : KINDS[subject].per;
  const hasCode = has("code") || has("diff");
  const hasMessages = has("message") && (Boolean(map.message) || !hasCode);
  if (!isExport && !hasMessages && (!hasCode || per === "commit")) {
    throw new RubricError("input", lacking(name, columns, per === undefined ? "code" : KINDS[subject].body));
  }
  const holds: Reading["holds"] = isExport
    ? "export"
    : hasMessages
      ? "messages"
      : per === "file"
        ? "hunks"
        : "code";

  const sheet = { name: basename(name), isExport, hasLabels: has("label"), hasNotes: has("note") };
  const reading = { file: sheet.name, labelOf: labelReader(rows, source), holds };
  const empty = `no ${holds === "messages" ? "message" : holds === "hunks" ? "changed line" : "code"} in this row`;
  const skipped = [...(table.leftOut ?? [])];
  const read = rows.flatMap((row) => {
    const found = candidatesOf(isExport && !isJson ? unescapeRow(row) : row, reading);
    if (found.length === 0) skipped.push({ where: row.where, reason: empty });
    return found;
  });
  const matched = matchRows(repo, set, read, sheet);
  const joined = joinRepeats(matched.rows);

  const known = byEitherId(readLabelledCases(repo, [set]), ({ row }) => row.id);
  const changes = new Map<string, RowChange[]>();
  const candidates = joined.rows.map((row): Candidate => {
    const before = known.get(withIdAndGroup(row.case).id);
    if (!before) return row;
    const { labels, changes: own } = rowChanges(row, before, sheet);
    changes.set(before.row.id, own);
    return { ...row, labels };
  });
  const warnings = [
    warning,
    map !== source.map &&
      `The "comment" column of ${name} looks like remarks on the code, so ${columnKey(map.note ?? "") === "comment" ? "it is kept as the note" : "it is left out"}. If the judge should read it as a comment in the code, add --map comment=comment.`,
    !read.some(({ labels }) => labels?.length) &&
      `No row of ${name} has a label. ${columnAdvice(columns, "label")}`,
    ...matched.warnings,
    ...joined.warnings,
  ].filter((text) => typeof text === "string");
  const count = rows.length + (table.leftOut?.length ?? 0);
  return {
    candidates,
    skipped: [...skipped, ...matched.skipped],
    warnings,
    changes: [...changes.values()].flat(),
    summary: `Read ${plural(count, "row")}${table.headerLine ? `, under the header on line ${table.headerLine}` : ""}.`,
  };
}
