import type { Change, Replacement } from "./session-event";

/** As Codex does, a hunk is matched exactly if it can be, then ever more loosely. */
const LOOSENINGS: ((line: string) => string)[] = [
  (line) => line,
  (line) => line.trimEnd(),
  (line) => line.trim(),
  (line) =>
    line
      .trim()
      .replace(/[\u2010-\u2015\u2212]/g, "-")
      .replace(/[\u2018-\u201B]/g, "'")
      .replace(/[\u201C-\u201F]/g, '"')
      .replace(/\s/g, " "),
];

const linesOf = (text: string): string[] => (text === "" ? [] : text.replace(/\n$/, "").split("\n"));

function applyHunk(text: string, hunk: Replacement, from: number): { text: string; end: number } | undefined {
  const lines = linesOf(text);
  const old = linesOf(hunk.old);
  const next = linesOf(hunk.new);
  const { anchor } = hunk;
  const anchored = anchor ? lines.findIndex((line, index) => index >= from && line.includes(anchor)) : -1;
  for (const start of [Math.max(anchored, from), 0]) {
    for (const loosen of LOOSENINGS) {
      const isHere = (_: string, at: number) =>
        at >= start &&
        at + old.length <= lines.length &&
        old.every((line, index) => loosen(line) === loosen(lines[at + index] ?? ""));
      const at = old.length === 0 ? lines.length : lines.findIndex(isHere);
      if (at < 0) continue;
      const result = [...lines.slice(0, at), ...next, ...lines.slice(at + old.length), ""];
      return { text: result.join("\n"), end: at + next.length };
    }
  }
  return undefined;
}

function applyReplacement(text: string, { old, new: next, all }: Replacement): string | undefined {
  if (old === "") return text + next;
  if (!text.includes(old)) return undefined;
  // A function, since a string would have its `$&` expanded.
  return all ? text.replaceAll(old, () => next) : text.replace(old, () => next);
}

export interface Applied {
  text: string;
  /** Old text that was not found. It was added at the end, and changed there. */
  missing: string;
}

export function withFragment(text: string, fragment: string): string {
  return text === "" || fragment === "" || text.endsWith("\n") ? text + fragment : `${text}\n${fragment}`;
}

export function applyChange(start: string, change: Change): Applied {
  const unix = (text: string) => text.replaceAll("\r\n", "\n");
  if ("whole" in change) return { text: unix(change.whole), missing: "" };
  let text = start;
  let missing = "";
  let line = 0;
  for (const given of change.replacements) {
    const each = { ...given, old: unix(given.old), new: unix(given.new) };
    const hunk = each.anchor === undefined ? undefined : applyHunk(text, each, line);
    const changed = each.anchor === undefined ? applyReplacement(text, each) : hunk?.text;
    line = hunk?.end ?? 0;
    if (changed === undefined) missing = withFragment(missing, each.old);
    text = changed ?? withFragment(text, each.new);
  }
  return { text, missing };
}
