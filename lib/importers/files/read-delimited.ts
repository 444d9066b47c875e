import { CsvError, type Options, parse } from "csv-parse/sync";
import { RubricError } from "@/lib/base/errors";
import { refuseConflictMarkers } from "@/lib/base/files/read";
import { type Clues, findHeader } from "./find-header";
import { columnKey, type Table } from "./table";

const MAX_COLUMNS = 1000;

function parseRows(text: string, options: Options): { cells: string[]; lines: number }[] {
  const records = parse(text, { relax_column_count: true, record_delimiter: "\n", ...options }) as string[][];
  return records.map((cells) => ({ cells, lines: cells.join("").split("\n").length }));
}

const filled = (cells: string[]) => cells.filter((cell) => cell.trim() !== "");

function parseBody(body: string, delimiter: string, headerLine: string, place: (line: number) => string) {
  // Spaces after a separator belong to the layout when the header has them too.
  const ltrim = delimiter !== "\t" && headerLine.includes(`${delimiter} `);
  let linesRead = 0;
  const count = (cells: string[]) => {
    linesRead += cells.join("").split("\n").length;
    return cells;
  };
  try {
    return parseRows(body, { delimiter, ltrim, on_record: count as Options["on_record"] });
  } catch (error) {
    if (!(error instanceof CsvError)) throw error;
    // Typed by hand, or a TSV that never quotes: a quote inside a cell is just a character.
    if (error.code === "INVALID_OPENING_QUOTE") {
      try {
        return parseRows(body, { delimiter, ltrim, relax_quotes: true });
      } catch {
        // The first error names the row at fault.
      }
    }
    throw new RubricError(
      "input",
      `${place(linesRead)}: a quote in this row is not closed properly. Put quotes round the cell, and double each quote inside it.`,
    );
  }
}

/** The columns in `read` must be unique. */
export function readDelimited(text: string, name: string, read: readonly string[], clues: Clues): Table {
  const header = findHeader(text, clues);
  const top = text.split("\n", header.at + header.lines);
  refuseConflictMarkers(top.join("\n"), name);
  if (header.cells.findLastIndex((cell) => cell.trim() !== "") >= MAX_COLUMNS) {
    throw new RubricError(
      "input",
      `${name}:${header.at + 1}: this is more than the limit of ${MAX_COLUMNS} columns. Keep those that are needed.`,
    );
  }
  const columns = header.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim().replace(/\s*\n\s*/g, " "));
  const keys = columns.map(columnKey);
  const repeated = keys.find((key, at) => read.includes(key) && keys.indexOf(key) !== at);
  if (repeated)
    throw new RubricError(
      "input",
      `${name}:${header.at + 1}: two columns are called "${repeated}". Rename one.`,
    );

  const place = (bodyLine: number) => `${name}:${top.length + 1 + bodyLine}`;
  const body = text.slice(top.join("\n").length + 1);
  const rows: Table["rows"] = [];
  const leftOut: NonNullable<Table["leftOut"]> = [];
  let line = 0;
  for (const { cells, lines } of parseBody(body, header.delimiter, top[header.at] ?? "", place)) {
    const where = place(line);
    // Inside a quoted cell of several lines, a marker is just code.
    if (lines === 1) refuseConflictMarkers(cells[0] ?? "", name, top.length + 1 + line);
    line += lines;
    const isHeaderAgain = keys.every((key, at) => columnKey(cells[at] ?? "") === key);
    if (filled(cells).length === 0) continue;
    if (isHeaderAgain) {
      leftOut.push({ where, reason: "it repeats the header" });
      continue;
    }
    if (filled(cells.slice(keys.length)).length > 0) {
      throw new RubricError(
        "input",
        `${where}: this row has ${cells.length} cells and the header has ${keys.length}. Put quotes round a cell that holds the separator.`,
      );
    }
    rows.push({ where, cells: new Map(keys.map((key, at) => [key, cells[at]])) });
  }
  const hasTitle = top.slice(0, header.at).some((each) => /[\p{L}\p{N}]/u.test(each));
  return { columns: filled(columns), rows, leftOut, headerLine: hasTitle ? header.at + 1 : undefined };
}
