import type { FileChange, Replacement } from "../session-event";

/** The hunks of a unified diff or of an `apply_patch` update. Line numbers are not needed. */
export function parseHunks(lines: readonly string[]): Replacement[] {
  const first = lines.findIndex((line) => line.startsWith("@@"));
  const hasHeader = first > 0 && /^(--- |diff |Index: )/.test(lines[0] ?? "");
  const hunks: Replacement[] = [];
  for (const line of lines.slice(hasHeader ? first : 0)) {
    if (line.startsWith("@@")) {
      hunks.push({ old: "", new: "", anchor: /^@@ (-\d|\.\.\.)/.test(line) ? "" : line.slice(2).trim() });
    } else if (/^([-+ ]|$)/.test(line)) {
      if (hunks.length === 0) hunks.push({ old: "", new: "", anchor: "" });
      const hunk = hunks.at(-1) as Replacement;
      if (!line.startsWith("+")) hunk.old += `${line.slice(1)}\n`;
      if (!line.startsWith("-")) hunk.new += `${line.slice(1)}\n`;
    }
  }
  return hunks.filter((hunk) => hunk.old !== hunk.new);
}

/** Every `*** Begin Patch` block in a text, which may be a shell command around it. */
export function parseApplyPatch(text: string): FileChange[] {
  const bodies = [...text.matchAll(/\*\*\* Begin Patch\r?\n([\s\S]*?)\r?\n\*\*\* End Patch/g)];
  const parts = bodies.flatMap(([, body = ""]) => body.split(/\r?\n(?=\*\*\* (?:Add|Update|Delete) File: )/));
  return parts.flatMap((part): FileChange[] => {
    const [header = "", ...lines] = part.split(/\r?\n/);
    const [, action, path] = /^\*\*\* (Add|Update|Delete) File: (.+)/.exec(header.trim()) ?? [];
    if (!path) return [];
    if (action !== "Update") {
      const added = lines.filter((line) => line.startsWith("+"));
      return [{ path, change: { whole: added.map((line) => `${line.slice(1)}\n`).join("") } }];
    }
    const movedTo = /^\*\*\* Move to: (.+)/.exec(lines[0] ?? "")?.[1];
    return [{ path, movedTo, change: { replacements: parseHunks(lines) } }];
  });
}
