import { expect, test } from "vitest";
import { cutHunks } from "@/lib/subjects/hunks/cut-hunks";
import { hunkLines } from "./hunk-lines";

function numbersOf(rows, isPlaced = true) {
  const [{ state, line }] = cutHunks(`diff --git a/a b/a\n+++ b/a\n@@ -10,3 +10,3 @@\n${rows.join("\n")}\n`);
  return hunkLines(state.diff, isPlaced ? line : undefined).map(({ gutter }) => gutter);
}

test("a hunk's lines are numbered as in the new file, if its place is known", () => {
  expect(numbersOf([" a", "-b", "+", "+c", " d"])).toEqual(["10", "", "11", "12", "13"]);
  expect(numbersOf([" a", "-b", " d"])).toEqual(["10", "", "11"]);
  expect(numbersOf([" a", "+b"], false)).toEqual(["", ""]);
});
