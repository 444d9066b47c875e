import type { Change } from "../session-event";
import { parseApplyPatch, parseHunks } from "./patches";

const SEARCH_REPLACE = /^<{5,9} SEARCH>?\s*?\n([\s\S]*?)^={5,9}\s*?\n([\s\S]*?)^>{5,9} REPLACE/gm;
const FENCED = /^(`{3,}).*\n([\s\S]*?)^\1\s*$/gm;

/** The file name on the last line before an offset, fences aside. */
function nameBefore(reply: string, offset: number): string {
  const lines = reply.slice(Math.max(0, offset - 1000), offset).split("\n");
  const line = lines.findLast((each) => each.trim() !== "" && !/^(```|<\/?source>)/.test(each)) ?? "";
  return line.replace(/^[#*`\s]+|[:*`\s]+$/g, "");
}

/** What a model's reply does to one file, in whichever of Aider's edit formats it is. */
export function changeInReply(reply: string, path: string): Change | undefined {
  const isThisFile = (name: string) => name === path || path.endsWith(`/${name}`);
  let name = "";
  const replacements = [...reply.matchAll(SEARCH_REPLACE)].flatMap(({ index, 1: old = "", 2: next = "" }) => {
    // A block with no name of its own continues the file before it.
    const above = nameBefore(reply, index);
    if (isThisFile(above) || /^\S+[./]\w+$/.test(above)) name = above;
    return isThisFile(name) ? [{ old, new: next, anchor: "" }] : [];
  });
  if (replacements.length > 0) return { replacements };

  const patched = parseApplyPatch(reply).find((each) => isThisFile(each.path));
  if (patched) return patched.change;

  for (const { index, 2: body = "" } of reply.matchAll(FENCED)) {
    for (const diff of body.split(/^(?=--- .*\n\+\+\+ )/m)) {
      const target = /^--- .*\n\+\+\+ (?:b\/)?(.*)/.exec(diff)?.[1];
      if (target && isThisFile(target)) {
        const hunks = parseHunks(diff.trimEnd().split("\n"));
        replacements.push(...hunks.map((hunk) => ({ ...hunk, anchor: "" })));
      }
    }
    if (replacements.length === 0 && isThisFile(nameBefore(reply, index))) return { whole: body };
  }
  return replacements.length > 0 ? { replacements } : undefined;
}
