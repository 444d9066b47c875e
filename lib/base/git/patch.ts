export interface FilePatch {
  path: string;
  text: string;
}

function pathOfPatch(text: string): string {
  const header = text.slice(0, 4000).split(/^@@ /m, 1)[0] ?? "";
  const found =
    /^\+\+\+ "?b\/(.*?)"?\t?$/m.exec(header) ??
    /^rename to "?(.*?)"?$/m.exec(header) ??
    /^diff --git .* "?b\/(.*?)"?$/m.exec(header);
  return found?.[1] ?? "";
}

/** A git patch, file by file. The parts join back into the whole. */
export function splitPatch(patch: string): FilePatch[] {
  // Not /^/m, which also matches after a lone carriage return inside a changed line.
  const parts = patch.split(/(?<=\n)(?=diff --git )/).filter(Boolean);
  return parts.map((text) => ({ path: pathOfPatch(text), text }));
}

/** One file's patch as lines of the new file: those that were added, and those that now stand where some were removed. */
export function changedLines(filePatch: string): { added: number[]; removedAt: number[] } {
  const changed = { added: [] as number[], removedAt: [] as number[] };
  let next: number | undefined;
  for (const line of filePatch.split("\n")) {
    if (line.startsWith("@@")) next = Number(/^@@ \S+ \+(\d+)/.exec(line)?.[1]);
    else if (next === undefined) continue;
    else if (line.startsWith("+")) changed.added.push(next++);
    else if (line.startsWith("-")) changed.removedAt.push(Math.max(1, next));
    else if (line.startsWith(" ")) next++;
  }
  return changed;
}

export function firstChangedLine(filePatch: string, from: number, to: number): number | undefined {
  const { added, removedAt } = changedLines(filePatch);
  return [...added, ...removedAt].find((line) => line >= from && line <= to);
}
