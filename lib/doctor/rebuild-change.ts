import { splitPatch } from "@/lib/base/git/patch";
import type { Files } from "@/lib/base/git/scratch-clone";

const HUNK = /^@@ -(\d+)(?:,(\d+))? \S+ @@ ?(.*)/;

/** Both sides of one file's patch. Lines that it does not show are made up, and are the same on both sides. */
function sidesOf(patch: string): [string, string] {
  const sides: [string[], string[]] = [[], []];
  const sidesFor = (sign: string) => sides.filter((_, at) => sign === " " || sign === "-+"[at]);
  let sign: string | undefined;
  for (const line of patch.split("\n")) {
    const hunk = HUNK.exec(line);
    if (hunk) {
      const [, start, count, heading] = hunk;
      const above = Number(start) - (count === "0" ? 0 : 1);
      // Git heads a hunk with the nearest line above it that is not indented.
      for (let at = sides[0].length + 1; at <= above; at++) {
        for (const side of sides) side.push(at === above && heading ? `${heading}\n` : " \n");
      }
      sign = " ";
    } else if (sign && line.startsWith("\\")) {
      for (const side of sidesFor(sign)) side.push(side.pop()?.slice(0, -1) ?? "");
    } else if (sign && /^[-+ ]/.test(line)) {
      sign = line.charAt(0);
      for (const side of sidesFor(sign)) side.push(`${line.slice(1)}\n`);
    }
  }
  return [sides[0].join(""), sides[1].join("")];
}

/** Files whose difference is this diff, so that a change can be committed again without its history. */
export function rebuildChange(diff: string): { before: Files; after: Files } {
  const before: Files = {};
  const after: Files = {};
  for (const { path, text } of splitPatch(diff).filter(({ text }) => /^@@ /m.test(text))) {
    const [old, next] = sidesOf(text);
    before[path] = /^new file mode/m.test(text) ? null : old;
    after[path] = /^deleted file mode/m.test(text) ? null : next;
  }
  return { before, after };
}
