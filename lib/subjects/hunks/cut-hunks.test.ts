import { createTwoFilesPatch } from "diff";
import fc from "fast-check";
import { expect, test } from "vitest";
import { addedTextOf } from "@/lib/base/git/patch";
import { cutHunks, withAddedLinesAlone } from "./cut-hunks";

const textOf = (lines) => lines.map((line) => `${line}\n`).join("");
const patchOf = (path, before, after) =>
  `diff --git a/${path} b/${path}\n${createTwoFilesPatch(`a/${path}`, `b/${path}`, textOf(before), textOf(after), undefined, undefined, { context: 3 })}`;
const OLD = ["const total = price * quantity;", "console.log(total);"];

test("two runs that git shows under one header are two hunks, each with up to three lines around it", () => {
  const hunks = cutHunks(patchOf("a.txt", [..."abcdefgh"], [..."abcdXfYgh"]));
  expect(hunks).toEqual([
    { state: { path: "a.txt", diff: "@@ ... @@\n b\n c\n d\n-e\n+X\n f" }, line: 5, endLine: 5 },
    { state: { path: "a.txt", diff: "@@ ... @@\n f\n+Y\n g\n h" }, line: 7, endLine: 7 },
  ]);
  expect(withAddedLinesAlone(hunks[0].state).diff).toBe("@@ ... @@\n\n\n\n\n+X\n");
});

test("lines that moved to another file or another depth are not new, and a copy is", () => {
  const moved = patchOf("a.ts", ["a", ...OLD], ["a"]) + patchOf("b.ts", [], ["import a;", ...OLD]);
  expect(cutHunks(moved).map(({ state }) => addedTextOf(state.diff))).toEqual(["import a;"]);
  const wrapped = patchOf("a.ts", OLD, ["if (a) {", ...OLD.map((line) => `  ${line}`), "}"]);
  expect(cutHunks(wrapped).map(({ state }) => addedTextOf(state.diff))).toEqual(["if (a) {", "}"]);
  const copied = moved + patchOf("c.ts", [], OLD);
  expect(cutHunks(copied).at(-1).state).toMatchObject({
    path: "c.ts",
    diff: expect.stringContaining("+console"),
  });
});

test("every added line is in one hunk, at the line that the hunk names", () => {
  const lines = fc.array(fc.constantFrom("a", "b", "+", "-", "@"), { maxLength: 18 });
  fc.assert(
    fc.property(lines, lines, (before, after) => {
      const patch = patchOf("a", before, after);
      const hunks = cutHunks(patch).filter(({ state }) => addedTextOf(state.diff));
      const added = hunks.map(({ state }) => addedTextOf(state.diff));
      expect(added.join("\n")).toBe(addedTextOf(patch));
      expect(hunks.map(({ line, endLine }) => after.slice(line - 1, endLine).join("\n"))).toEqual(added);
    }),
    { seed: 1 },
  );
});
