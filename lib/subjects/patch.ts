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
