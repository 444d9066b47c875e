import { CsvError, type Options, parse } from "csv-parse/sync";
import { RubricError } from "@/lib/base/errors";
import { refuseConflictMarkers } from "@/lib/base/files/read";
import { columnKey, type Table } from "./table";

const SEPARATORS = [",", "\t", ";", "|"];
/** How far down a header may stand, under titles and empty rows. */
const HEADER_WITHIN = 30;
const MAX_COLUMNS = 1000;

function parseRows(text: string, options: Options): { cells: string[]; lines: number }[] {
  const records = parse(text, { relax_column_count: true, record_delimiter: "\n", ...options }) as string[][];
  return records.map((cells) => ({ cells, lines: cells.join("").split("\n").length }));
}

function cellsOfLine(line: string, delimiter: string): string[] {
  try {
    return parseRows(line, { delimiter, relax_quotes: true, trim: delimiter !== "\t" })[0]?.cells ?? [];
  } catch {
    return [];
  }
}

const filled = (cells: string[]) => cells.filter((cell) => cell.trim() !== "");

/** The line and separator that give the most known column names; failing that, the most columns. */
function findHeader(
  lines: string[],
  known: readonly string[],
): { at: number; delimiter: string; cells: string[] } {
  let best = { at: 0, delimiter: ",", cells: [] as string[], merit: -1 };
  lines.forEach((line, at) => {
    for (const delimiter of SEPARATORS) {
      const cells = cellsOfLine(line, delimiter);
      const names = new Set(cells.map(columnKey).filter((key) => known.includes(key))).size;
      const looksLikeNames = filled(cells).every((cell) => /^[\p{L}\p{N} _#()?/-]{1,40}$/u.test(cell));
      const merit =
        names * 1000 + (looksLikeNames && (names > 0 || best.merit < 2) ? filled(cells).length : 0);
      if (merit > best.merit) best = { at, delimiter, cells, merit };
    }
  });
  return best;
}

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

/** The columns in `read` must be unique. Those in `likely` only help to find the header. */
export function readDelimited(
  text: string,
  name: string,
  { read, likely }: { read: readonly string[]; likely: readonly string[] },
): Table {
  const top = text.split("\n", HEADER_WITHIN);
  const header = findHeader(top, [...read, ...likely]);
  refuseConflictMarkers(top.slice(0, header.at + 1).join("\n"), name);
  if (header.cells.findLastIndex((cell) => cell.trim() !== "") >= MAX_COLUMNS) {
    throw new RubricError(
      "input",
      `${name}:${header.at + 1}: this is more than the limit of ${MAX_COLUMNS} columns. Keep those that are needed.`,
    );
  }
  const columns = header.cells.slice(0, MAX_COLUMNS).map((cell) => cell.trim());
  const keys = columns.map(columnKey);
  const repeated = keys.find((key, at) => read.includes(key) && keys.indexOf(key) !== at);
  if (repeated)
    throw new RubricError(
      "input",
      `${name}:${header.at + 1}: two columns are called "${repeated}". Rename one.`,
    );

  const place = (bodyLine: number) => `${name}:${header.at + 2 + bodyLine}`;
  const body = text.slice(top.slice(0, header.at + 1).join("\n").length + 1);
  const rows: Table["rows"] = [];
  let line = 0;
  for (const { cells, lines } of parseBody(body, header.delimiter, top[header.at] ?? "", place)) {
    const where = place(line);
    // Inside a quoted cell of several lines, a marker is just code.
    if (lines === 1) refuseConflictMarkers(cells[0] ?? "", name, header.at + 2 + line);
    line += lines;
    const isHeaderAgain = keys.every((key, at) => columnKey(cells[at] ?? "") === key);
    if (filled(cells).length === 0 || isHeaderAgain) continue;
    if (filled(cells.slice(keys.length)).length > 0) {
      throw new RubricError(
        "input",
        `${where}: this row has ${cells.length} cells and the header has ${keys.length}. Put quotes round a cell that holds the separator.`,
      );
    }
    rows.push({ where, cells: new Map(keys.map((key, at) => [key, cells[at]])) });
  }
  return { columns: filled(columns), rows };
}
