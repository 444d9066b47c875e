import { basename } from "node:path";
import type { Candidate } from "@/lib/cases/add-cases";
import type { Label, Split } from "@/lib/cases/case-schema";
import { withIdAndGroup } from "@/lib/cases/read-set";
import { RubricError } from "@/lib/errors";
import { changeState } from "@/lib/subjects/change-state";
import { normalizeSource } from "@/lib/subjects/cut-subjects";
import { splitPatch } from "@/lib/subjects/patch";
import type { State } from "@/lib/subjects/state";
import { nearestWord } from "@/lib/text/did-you-mean";
import { type Findings, noFindings } from "../findings";
import { decodeText } from "./decode";
import type { FileSource } from "./file-source";
import { readDelimited } from "./read-delimited";
import { readJson } from "./read-json";
import { columnKey, FIELDS, type Field, type Table } from "./table";

const spellings = <T extends string>(meaning: T, words: string) =>
  words.split(" ").map((word) => [word, meaning] as const);
const LABEL_WORDS = new Map<string, Label>([
  ...spellings("pass", "pass passed good yes y true 1 1.0 1,0 1.00 ok"),
  ...spellings("fail", "fail failed bad no n false 0 0.0 0,0 0.00"),
]);
const SPLIT_WORDS = new Map<string, Split>([
  ...spellings("tune", "tune train"),
  ...spellings("holdout", "holdout test"),
]);
/** How spreadsheets and data frames write an empty cell. */
const BLANK = /^(|-|n\/?a|#n\/a|null|none|nan)$/;

type Row = Table["rows"][number];

function textOf({ where, cells }: Row, field: Field): string {
  const cell = cells.get(field) ?? "";
  if (field === "files" && Array.isArray(cell)) return cell.join("\n");
  if (typeof cell === "object")
    throw new RubricError("input", `${where}: ${field} must be text, not a list or an object.`);
  return normalizeSource(String(cell));
}

function wordOf<T>(row: Row, field: Field, words: Map<string, T>, choices: string): T | undefined {
  const text = textOf(row, field).trim();
  const meaning = words.get(text.toLowerCase());
  if (meaning !== undefined || BLANK.test(text.toLowerCase())) return meaning;
  throw new RubricError(
    "input",
    `${row.where}: ${JSON.stringify(text.slice(0, 40))} is not a ${field}. Write ${choices}.`,
  );
}

function stateOf(row: Row): State | undefined {
  const [code, comment, diff] = [textOf(row, "code"), textOf(row, "comment"), textOf(row, "diff")];
  const path = textOf(row, "path").trim();
  if (code.trim() || (comment.trim() && row.cells.has("code"))) {
    return { ...(path && { path }), ...(comment.trim() && { comment }), code };
  }
  if (!diff.trim()) return undefined;
  const files = textOf(row, "files").trim();
  const paths = files ? [files] : splitPatch(diff).flatMap((patch) => patch.path || []);
  return changeState(textOf(row, "title"), paths, diff);
}

function candidateOf(row: Row, file: string): Candidate | undefined {
  const state = stateOf(row);
  if (!state) return undefined;
  const optional = (field: Field) => textOf(row, field).trim() || undefined;
  const label = wordOf(
    row,
    "label",
    LABEL_WORDS,
    "pass or fail (or good/bad, yes/no, 1/0), or leave it empty",
  );
  const split = wordOf(row, "split", SPLIT_WORDS, "tune or holdout, or leave it empty");
  const note = optional("note");
  return {
    where: row.where,
    case: {
      id: optional("id"),
      group: optional("group"),
      split,
      state,
      origin: { kind: "file", file },
      note: label ? undefined : note,
    },
    labels: label ? [{ label, source: "file", note }] : [],
  };
}

function columnAdvice(columns: string[], wanted: Field): string {
  const near = nearestWord(
    wanted,
    columns.filter((column) => !FIELDS.includes(columnKey(column) as Field)),
  );
  const found = columns.map((column) => column.slice(0, 40)).join(", ") || "none";
  return `Columns found: ${found}.${near ? ` Rename "${near}" to "${wanted}".` : ""}`;
}

function readTable(text: string, name: string): Table {
  const isJson = /\.(json|jsonl|ndjson)$/i.test(name) || (!/\.[ct]sv$/i.test(name) && /^\s*[[{]/.test(text));
  return isJson ? readJson(text, name) : readDelimited(text, name, FIELDS);
}

export function findFileCases({ name, content }: FileSource): Findings {
  const { text, warning } = decodeText(content, name);
  if (text.trim() === "")
    throw new RubricError("input", `${name} is empty. It needs a "code" column and some rows.`);
  const { columns, rows } = readTable(text, name);
  if (!columns.some((column) => /^(code|diff)$/.test(columnKey(column)))) {
    throw new RubricError(
      "input",
      `${name} has no "code" column (or "diff", for changes). ${columnAdvice(columns, "code")}`,
    );
  }

  const findings = noFindings();
  const firstLabelled = new Map<string, Candidate>();
  for (const row of rows) {
    const candidate = candidateOf(row, basename(name));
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
  if (firstLabelled.size === 0)
    findings.warnings.push(`No row of ${name} has a label. ${columnAdvice(columns, "label")}`);
  return findings;
}
