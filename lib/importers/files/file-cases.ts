import { basename } from "node:path";
import { RubricError } from "@/lib/base/errors";
import type { Candidate } from "@/lib/cases/add-cases";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { isCodeKind, KINDS } from "@/lib/subjects/kinds";
import { type FoundCases, noFindings } from "../found-cases";
import type { Wanted } from "../wanted";
import type { FileSource } from "./file-source";
import { unescapeRow } from "./formula-escape";
import { applyMapping, guessColumn, guessMapping } from "./mapping";
import { readTable } from "./read-table";
import { candidatesOf, type Reading } from "./row-case";
import { columnKey, type Field } from "./table";

/** Together, these mark a file that `rubric export` wrote. */
const EXPORT_COLUMNS = ["id", "group", "split", "source", "pinned", "origin"];

const COMMENT_OPENER = /^\s*(#|\/\/|\{?\/\*|--|<!--|<%#|=begin|"""|''')/;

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

/** In a sheet, a column called "Comment" more often holds a reviewer's remarks, which give the label away. */
function holdsRemarks(candidates: readonly Candidate[]): boolean {
  const comments = candidates.flatMap(({ case: { state } }) => state.comment ?? []);
  return comments.length > 0 && !comments.some((comment) => COMMENT_OPENER.test(comment));
}

export function findFileCases(source: FileSource, { selection: { subject } }: Wanted): FoundCases {
  const { name, map, yesMeans } = source;
  const { isJson, warning, ...table } = readTable(source);
  const { columns, rows } = applyMapping(table, map, name);
  const keys = columns.map(columnKey);
  const isExport = EXPORT_COLUMNS.every((key) => keys.includes(key));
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

  const findings = noFindings();
  const firstLabelled = new Map<string, Candidate>();
  const empty = `no ${holds === "messages" ? "message" : holds === "hunks" ? "changed line" : "code"} in this row`;
  for (const row of rows) {
    const plain = isExport && !isJson ? unescapeRow(row) : row;
    const candidates = candidatesOf(plain, { file: basename(name), yesMeans, holds });
    if (candidates.length === 0) findings.skipped.push({ where: row.where, reason: empty });
    findings.candidates.push(...candidates);
  }
  for (const candidate of findings.candidates) {
    const { id } = withIdAndGroup(candidate.case);
    const [given] = candidate.labels ?? [];
    const [label, earlier] = [given?.suggested ? undefined : given?.label, firstLabelled.get(id)];
    if (label && earlier && earlier.labels?.[0]?.label !== label) {
      throw new RubricError(
        "input",
        `${candidate.where}: ${earlier.where} is the same case with the opposite label. Keep one.`,
      );
    }
    if (label && !earlier) firstLabelled.set(id, candidate);
  }
  if (warning) findings.warnings.push(warning);
  if (!isExport && holdsRemarks(findings.candidates)) {
    findings.warnings.push(
      `The judge reads the "comment" column of ${name} as part of the code, but no cell opens like a code comment. If those are remarks on the code, import into a new set with --map note=comment.`,
    );
  }
  if (!findings.candidates.some(({ labels }) => labels?.length))
    findings.warnings.push(`No row of ${name} has a label. ${columnAdvice(columns, "label")}`);
  return findings;
}
