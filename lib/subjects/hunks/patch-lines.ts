import { splitPatch } from "@/lib/base/git/patch";
import { normalizeSource } from "../normalize-source";

export interface PatchLine {
  sign: "+" | "-" | " ";
  text: string;
  /** In the new file. For a removed line, the line that now stands in its place. */
  number: number;
}

/** The lines under one `@@`. */
export interface Stretch {
  path: string;
  isDeletedFile: boolean;
  lines: PatchLine[];
}

export function stretchesOf(patch: string): Stretch[] {
  return splitPatch(normalizeSource(patch)).flatMap(({ path, text }) => {
    const [header = "", ...bodies] = `\n${text}`.split(/\n(?=@@ )/);
    const isDeletedFile = header.includes("\n+++ /dev/null");
    return bodies.map((body): Stretch => {
      const [range = "", ...rows] = body.split("\n");
      let next = Math.max(1, Number(/ \+(\d+)/.exec(range)?.[1] ?? 1));
      const lines = rows.flatMap((row): PatchLine[] => {
        const [sign] = row;
        if (sign !== "+" && sign !== "-" && sign !== " ") return [];
        return [{ sign, text: normalizeSource(row.slice(1)), number: sign === "-" ? next : next++ }];
      });
      return { path, isDeletedFile, lines };
    });
  });
}
