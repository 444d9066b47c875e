import { patchAdding } from "@/lib/base/git/patch";
import { cutHunks, isHunk } from "@/lib/subjects/hunks/cut-hunks";
import type { State } from "@/lib/subjects/state";

/** What people put in a cell, as git would have written it: a patch, its lines alone, or plain text that was added. */
function asPatch(path: string, diff: string): string {
  if (!/^[+-]/m.test(diff)) return patchAdding(path, diff);
  // An editor strips the space that marks an empty line as unchanged.
  const text = diff.replace(/^\n+|\n+$/g, "").replace(/^$/gm, " ");
  if (/^diff --git /m.test(text)) return text;
  if (!/^@@ /m.test(text)) return `@@ -1 +1 @@\n${text.replace(/^(?![ +\\-])/gm, " ")}`;
  return text.replace(/^--- .*\n\+\+\+ (?:b\/)?([^\t\n]*).*(?=\n@@ )/gm, "diff --git a/$1 b/$1");
}

/** A row's diff, cut as `check` cuts one. A hunk that the workbench wrote is kept as it is. */
export function hunksInRow(path: string, diff: string): State[] {
  const hunks = isHunk({ diff }) ? [{ diff }] : cutHunks(asPatch(path, diff)).map(({ state }) => state);
  return hunks.map(({ path: named, diff: own = "" }: State) => {
    const place = named || path;
    return { ...(place && { path: place }), diff: own };
  });
}
