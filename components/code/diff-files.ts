import { splitPatch } from "@/lib/base/git/patch";
import type { CodeLine, Mark } from "./code-lines";

const HEADER = /^(diff --git |--- |\+\+\+ )/;

/** Each file's lines, numbered as in the new file. Header lines show only when they were matched. */
export function diffFiles(
  diff: string,
  marks: readonly Mark[],
): { path: string; start: number; lines: CodeLine[] }[] {
  let line = 0;
  return splitPatch(diff).map(({ path, text }) => {
    const start = line;
    let next: number | undefined;
    let isInHeader = true;
    const lines = text
      .replace(/\n$/, "")
      .split("\n")
      .flatMap((raw): CodeLine[] => {
        line++;
        const sign = raw.charAt(0);
        if (raw.startsWith("@@")) isInHeader = false;
        if (isInHeader && HEADER.test(raw) && !marks.some((mark) => mark.line === line)) return [];
        if (!isInHeader && (sign === "+" || sign === "-" || sign === " ")) {
          return [
            {
              line,
              sign,
              text: raw.slice(1),
              gutter: sign === "-" || next === undefined ? "" : String(next++),
            },
          ];
        }
        // After a cut, the numbering is unknown until the next hunk.
        if (sign !== "\\") next = Number(/^@@ \S+ \+(\d+)/.exec(raw)?.[1]) || undefined;
        return [{ line, sign: "@", text: raw, gutter: "" }];
      });
    return { path, start, lines };
  });
}
