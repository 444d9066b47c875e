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

/** Empty for text that is no git patch. */
export function pathsInPatch(patch: string): string[] {
  return splitPatch(patch).flatMap(({ path }) => path || []);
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

/** The lines that a patch adds, without their plus signs. */
export function addedTextOf(patch: string): string {
  const added = splitPatch(patch).flatMap(({ text }) => {
    const body = text.startsWith("diff --git ") ? text.split(/\n@@/).slice(1).join("\n") : text;
    return body.split("\n").filter((line) => line.startsWith("+"));
  });
  return added.map((line) => line.slice(1)).join("\n");
}

/** A patch that adds a whole file. */
export function patchAdding(path: string, text: string): string {
  const lines = text.replace(/\n$/, "").split("\n");
  const header = [
    `diff --git a/${path} b/${path}`,
    "--- /dev/null",
    `+++ b/${path}`,
    `@@ -0,0 +1,${lines.length} @@`,
  ];
  return [...header, ...lines.map((line) => `+${line}`), ""].join("\n");
}
