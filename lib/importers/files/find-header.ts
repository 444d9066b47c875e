import { parse } from "csv-parse/sync";
import { groupBy } from "@/lib/base/group-by";
import { columnKey } from "./table";

const SEPARATORS = [",", "\t", ";", "|"];
/** How far down a header may stand, under titles and empty rows. */
const HEADER_WITHIN = 30;
const CHARS_READ = 200_000;

export interface Header {
  /** How many lines stand above it. */
  at: number;
  /** More than one when a name holds a line break. */
  lines: number;
  delimiter: string;
  cells: string[];
}

/** The columns that the user has named, and the names that a column usually has. */
export interface Clues {
  named: readonly string[];
  known: readonly string[];
}

function firstCells(text: string, delimiter: string): string[] {
  try {
    const options = {
      delimiter,
      record_delimiter: "\n",
      relax_quotes: true,
      ltrim: delimiter !== "\t",
      to: 1,
    };
    return (parse(text, options) as string[][])[0] ?? [];
  } catch {
    return [];
  }
}

/** Row by row, so that a line inside a cell of code is never taken for one. A title's stray quote spoils only its line. */
function topRows(lines: readonly string[], delimiter: string): Header[] {
  const rows: Header[] = [];
  for (let at = 0; at < lines.length && rows.length < HEADER_WITHIN; at += rows.at(-1)?.lines ?? 1) {
    const cells = firstCells(lines.slice(at).join("\n"), delimiter);
    rows.push({ at, lines: cells.join("").split("\n").length, delimiter, cells });
  }
  return rows.filter((row) => widthOf(row) > 0);
}

function widthOf({ cells }: Header): number {
  return cells.findLastIndex((cell) => cell.trim() !== "") + 1;
}

/** Each row's claim to be the header, to be compared from the first number on. */
function claimsOf(rows: readonly Header[], { named, known }: Clues): { row: Header; claim: number[] }[] {
  const usual = [...groupBy(rows, widthOf)].sort(
    ([a, some], [b, others]) => others.length - some.length || b - a,
  );
  // A title is narrower than the table. Whatever comes after the first full row is data, unless its names say otherwise.
  const firstFull = rows.findIndex((row) => widthOf(row) >= (usual[0]?.[0] ?? 0));
  return rows.map((row, index) => {
    const keys = row.cells.map(columnKey);
    const names = new Set(keys.filter((key) => known.includes(key))).size;
    const hasNamed = named.length > 0 && named.every((name) => keys.includes(name));
    const isFirstFull = index === firstFull;
    const isLikely = names > 1 || (names === 1 && index <= firstFull);
    const claim = [hasNamed, isLikely && names, isFirstFull && widthOf(row)].map(Number);
    return { row, claim };
  });
}

/** The row with the columns that the user named; else with the most known names; else the first that spans the table. */
export function findHeader(text: string, clues: Clues): Header {
  const lines = text.slice(0, CHARS_READ).split("\n");
  const [best] = SEPARATORS.flatMap((delimiter) => claimsOf(topRows(lines, delimiter), clues)).sort(
    (a, b) => b.claim.map((each, at) => each - (a.claim[at] ?? 0)).find(Boolean) ?? a.row.at - b.row.at,
  );
  return best?.row ?? { at: 0, lines: 1, delimiter: ",", cells: [] };
}
