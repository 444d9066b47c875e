import { type ReactNode, useMemo, useState } from "react";
import { Button } from "@/components/ui/button";
import { splitPatch } from "@/lib/subjects/patch";
import { plural } from "@/lib/text/format";
import { type CodeLine, CodeLines, type Mark } from "./code-lines";

const FILES_AT_ONCE = 25;
const HEADER = /^(diff --git |--- |\+\+\+ )/;

/** Each file's lines, numbered as in the new file. Header lines show only when they were matched. */
function filesOf(diff: string, marks: readonly Mark[]): { path: string; start: number; lines: CodeLine[] }[] {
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

export function DiffView({ diff, marks }: { diff: string; marks: readonly Mark[] }): ReactNode {
  const files = useMemo(() => filesOf(diff, marks), [diff, marks]);
  const [asked, setAsked] = useState(FILES_AT_ONCE);
  const limit = Math.max(
    asked,
    files.findLastIndex(({ start }) => marks.some((mark) => mark.line > start)) + 1,
  );
  return (
    <>
      {files.slice(0, limit).map(({ path, start, lines }) => (
        <div key={start}>
          <div className="sticky top-0 border-y bg-raised px-4 py-1 font-mono text-xs font-medium wrap-anywhere">
            {path}
          </div>
          <CodeLines lines={lines} path={path} marks={marks} />
        </div>
      ))}
      {files.length > limit && (
        <div className="p-3">
          <Button onClick={() => setAsked(limit * 3)}>
            Show more ({plural(files.length - limit, "file")} left)
          </Button>
        </div>
      )}
    </>
  );
}
