import { groupBy } from "@/lib/base/group-by";
import type { PatchLine } from "./patch-lines";

/** As `git diff --color-moved` has it: a block with fewer letters and digits than this may be alike by chance. */
const FEWEST_LETTERS = 20;
/** Of the removed lines that read the same, this many are tried, so that a file of closing braces stays quick. */
const MOST_TRIED = 20;

const keyOf = ({ text }: PatchLine): string => text.trim();

/** Both ends of each block that a change removes in one place and adds in another, at any indentation. */
export function movedLines(lines: readonly PatchLine[]): Set<PatchLine> {
  const moved = new Set<PatchLine>();
  const removed = lines.flatMap((line, index) => (line.sign === "-" && keyOf(line) ? { line, index } : []));
  const removedAs = groupBy(removed, ({ line }) => keyOf(line));

  function sharedLength(added: number, from: number): number {
    for (let length = 0; ; length++) {
      const [line, old] = [lines[added + length], lines[from + length]];
      if (line?.sign !== "+" || old?.sign !== "-" || moved.has(old) || keyOf(line) !== keyOf(old))
        return length;
    }
  }

  for (const [at, line] of lines.entries()) {
    if (line.sign !== "+" || moved.has(line)) continue;
    const sources = removedAs.get(keyOf(line)) ?? [];
    while (sources[0] && moved.has(sources[0].line)) sources.shift();
    const [best] = sources
      .slice(0, MOST_TRIED)
      .map(({ index }) => ({ index, length: sharedLength(at, index) }))
      .sort((a, b) => b.length - a.length);
    if (!best) continue;
    const block = lines.slice(at, at + best.length);
    if (
      block
        .map(keyOf)
        .join("")
        .replace(/[^\p{L}\p{N}]/gu, "").length < FEWEST_LETTERS
    )
      continue;
    for (const each of [...block, ...lines.slice(best.index, best.index + best.length)]) moved.add(each);
  }
  return moved;
}
