import { basename } from "node:path";
import { RubricError } from "@/lib/base/errors";
import type { Candidate } from "@/lib/cases/add-cases";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { type FoundCases, noFindings } from "../found-cases";
import type { FileSource } from "./file-source";
import { unescapeRow } from "./formula-escape";
import { applyMapping, guessColumn } from "./mapping";
import { readTable } from "./read-table";
import { candidateOf } from "./row-case";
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

/** In a sheet, a column called "Comment" more often holds a reviewer's remarks, which give the label away. */
function holdsRemarks(candidates: readonly Candidate[]): boolean {
  const comments = candidates.flatMap(({ case: { state } }) => state.comment ?? []);
  return comments.length > 0 && !comments.some((comment) => COMMENT_OPENER.test(comment));
}

export function findFileCases(source: FileSource): FoundCases {
  const { name, map, yesMeans } = source;
  const { isJson, warning, ...table } = readTable(source);
  const { columns, rows } = applyMapping(table, map, name);
  const keys = columns.map(columnKey);
  const isExport = EXPORT_COLUMNS.every((key) => keys.includes(key));
  const has = (field: Field) => (map[field] === undefined ? keys.includes(field) : map[field] !== "");
  if (!has("code") && !has("diff") && !isExport) {
    throw new RubricError(
      "input",
      `${name} has no "code" column (or "diff", for changes). ${columnAdvice(columns, "code")}`,
    );
  }

  const findings = noFindings();
  const firstLabelled = new Map<string, Candidate>();
  for (const row of rows) {
    const plain = isExport && !isJson ? unescapeRow(row) : row;
    const candidate = candidateOf(plain, { file: basename(name), yesMeans, isExport });
    if (!candidate) {
      findings.skipped.push({ where: row.where, reason: "no code in this row" });
      continue;
    }
    const { id } = withIdAndGroup(candidate.case);
    const [label, earlier] = [candidate.labels?.[0]?.label, firstLabelled.get(id)];
    if (label && earlier && earlier.labels?.[0]?.label !== label) {
      throw new RubricError(
        "input",
        `${row.where}: ${earlier.where} is the same case with the opposite label. Keep one.`,
      );
    }
    if (label && !earlier) firstLabelled.set(id, candidate);
    findings.candidates.push(candidate);
  }
  if (warning) findings.warnings.push(warning);
  if (!isExport && holdsRemarks(findings.candidates)) {
    findings.warnings.push(
      `The judge reads the "comment" column of ${name} as part of the code, but no cell opens like a code comment. If those are remarks on the code, import into a new set with --map note=comment.`,
    );
  }
  if (firstLabelled.size === 0)
    findings.warnings.push(`No row of ${name} has a label. ${columnAdvice(columns, "label")}`);
  return findings;
}
