import { RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import { decodeText } from "./decode";
import type { FileSource } from "./file-source";
import { usualMeaning, wordsIn } from "./label-words";
import { guessMapping, LIKELY_NAMES, type Mapping } from "./mapping";
import { readDelimited } from "./read-delimited";
import { readJson } from "./read-json";
import { withRemarksAsNotes } from "./remarks";
import { columnKey, FIELDS, type Table } from "./table";

/** A table copied from a chat comes in a code fence. Its first line stays, empty, so that line numbers hold. */
function withoutFence(text: string): string {
  const trimmed = text.trimEnd();
  const opener = /^\s*```\w*[ \t]*(?=\n)/.exec(trimmed)?.[0];
  if (!opener || !trimmed.endsWith("\n```")) return text;
  return opener.replace(/[^\n]/g, "") + trimmed.slice(opener.length, -3);
}

export function readTable({ name, content, map }: FileSource): Table & { isJson: boolean; warning?: string } {
  const { text: decoded, warning } = decodeText(content, name);
  const text = withoutFence(decoded);
  if (text.trim() === "") {
    throw new RubricError("input", `${name} is empty. It needs a "code" column and some rows.`);
  }
  const isJson = /\.(json|jsonl|ndjson)$/i.test(name) || (!/\.[ct]sv$/i.test(name) && /^\s*[[{]/.test(text));
  const named = Object.values(map).filter(Boolean).map(columnKey);
  const table = isJson
    ? readJson(text, name)
    : readDelimited(text, name, [...FIELDS, ...named], { named, known: LIKELY_NAMES });
  return { ...table, isJson, warning };
}

export interface FileOutline {
  columns: string[];
  guessed: Mapping;
  /** By column, its different words, if they are few enough to be labels, and what each is taken to mean. */
  words: Record<string, { word: string; meaning: Label | null }[]>;
  rowCount: number;
  firstRows: { where: string; cells: string[] }[];
}

const ROWS_SHOWN = 3;
const CELL_CHARS = 200;
const MOST_WORDS = 12;

/** What a person needs in order to map a file's columns. */
export function outlineFile(source: FileSource): FileOutline {
  const table = readTable(source);
  const { columns, rows } = table;
  const labelWords = (column: string) => {
    const words = wordsIn(rows, columnKey(column));
    return words.length > MOST_WORDS
      ? []
      : words.map((word) => ({ word, meaning: usualMeaning(word, "pass") ?? null }));
  };
  const shown = (cell: unknown) =>
    (typeof cell === "string" ? cell : JSON.stringify(cell)).slice(0, CELL_CHARS);
  return {
    columns,
    guessed: withRemarksAsNotes(table, guessMapping(columns), undefined),
    words: Object.fromEntries(columns.map((column) => [column, labelWords(column)])),
    rowCount: rows.length,
    firstRows: rows.slice(0, ROWS_SHOWN).map(({ where, cells }) => ({
      where,
      cells: columns.map((column) => shown(cells.get(columnKey(column)) ?? "")),
    })),
  };
}
