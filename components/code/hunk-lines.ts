import type { CodeLine } from "./code-lines";

/**
 * A hunk's lines, without its empty header. It carries no numbers, so they are counted from `ownLine`:
 * that of its first added text, or else of where its changed lines start.
 */
export function hunkLines(diff: string, ownLine: number | undefined): CodeLine[] {
  const rows = diff.split("\n").slice(1);
  const added = rows.findIndex((row) => /^\+.*\S/.test(row));
  const own = added < 0 ? rows.findIndex((row) => /^[+-]/.test(row)) : added;
  const first = (ownLine ?? 0) - rows.slice(0, own).filter((row) => !row.startsWith("-")).length;
  let next = first >= 1 ? first : undefined;
  return rows.map((row, index): CodeLine => {
    const line = index + 2;
    const sign = row.charAt(0);
    if (sign === "+" || sign === "-" || sign === " ")
      return {
        line,
        sign,
        text: row.slice(1),
        gutter: sign === "-" || next === undefined ? "" : String(next++),
      };
    // After a cut, the numbering is unknown.
    next = undefined;
    return { line, sign: "@", text: row, gutter: "" };
  });
}
