import { splitPatch } from "@/lib/base/git/patch";
import type { State } from "../state";

export interface DiffLine {
  sign: string;
  text: string;
  /** Within the `diff` field, counted from 1. */
  line: number;
}

/** The added, removed and unchanged lines of a hunk or a change, file by file. */
export function diffLinesOf({ diff = "", path: own = "" }: State): { path: string; lines: DiffLine[] }[] {
  let next = 1;
  return splitPatch(diff).map(({ path, text }) => {
    const rows = text.replace(/\n$/, "").split("\n");
    const first = next;
    next += rows.length;
    const body = text.startsWith("diff --git ") ? rows.findIndex((row) => row.startsWith("@@")) : 0;
    const lines = rows.flatMap((row, index) =>
      body >= 0 && index >= body && /^[-+ ]/.test(row)
        ? { sign: row.charAt(0), text: row.slice(1), line: first + index }
        : [],
    );
    return { path: path || own, lines };
  });
}
