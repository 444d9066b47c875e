import type { Row } from "./table";

/** What csv-stringify puts an apostrophe before, so that a spreadsheet does not run it. */
const FORMULA_START = "[=+\\-@\\t\\r＝＋－＠]";
const LOOKS_ESCAPED = new RegExp(`^'+${FORMULA_START}`);

/** Text that already looks escaped gets one more apostrophe, so that taking one off is always right. */
export function keepApostrophe(text: string): string {
  return LOOKS_ESCAPED.test(text) ? `'${text}` : text;
}

export function unescapeRow(row: Row): Row {
  const plain = (cell: unknown) =>
    typeof cell === "string" && LOOKS_ESCAPED.test(cell) ? cell.slice(1) : cell;
  return { ...row, cells: new Map([...row.cells].map(([key, cell]) => [key, plain(cell)])) };
}
