import { expect, test } from "vitest";
import { patchAdding } from "@/lib/base/git/patch";
import { scoreByCode } from "../code-scorer";
import { patternScorer } from "./pattern-scorer";

const score = async (pattern, subject, state) => scoreByCode(await patternScorer(pattern, subject), state);
const HUNK = { path: "a.js", diff: "@@ ... @@\n near()\n-gone()\n+fresh()" };
const CHANGE = { title: "Tidy", files: "docs/a.md\nsrc/b.js", diff: patchAdding("src/b.js", "fresh()") };

test.each([
  ["a.rb", "assert_text 'a'", 1],
  ["a.rb", "visit x # assert_text 'a'", 0],
  ["a.rb", 'find("#id"); assert_text "a"', 1],
  ["a.ts", "/* é\nassert_text */ go()", 0],
  ["a.ts", 'go("http://a"); assert_text()', 1],
  ["a.php", "public function testA() { // assert_text\n}", 0],
  [undefined, "visit x\n# assert_text 'a'", 0],
  ["a.txt", "# assert_text", 1],
])("in %s, comments are not read: %j", async (path, code, expected) => {
  expect(await score({ regex: "assert_text" }, "file", { code, ...(path && { path }) })).toEqual({
    score: expected,
  });
});

test.each([
  [{ regex: "^fresh" }, "hunk", HUNK, 1],
  [{ regex: "gone|near" }, "hunk", HUNK, 0],
  [{ regex: "^-gone", field: "diff" }, "hunk", HUNK, 1],
  [{ regex: ["absent", "fresh"], not: true }, "hunk", HUNK, 0],
  [{ regex: "src/b|Tidy" }, "change", CHANGE, 0],
  [{ regex: "Tidy", field: "title" }, "change", CHANGE, 1],
  [{ onlyPaths: ["docs/**"] }, "change", CHANGE, 0],
  [{ onlyPaths: ["docs", "**/*.js"] }, "change", CHANGE, 1],
  [{ regex: "load" }, "comment", { comment: "# why", code: "load" }, 0],
  [{ regex: "(?i)^fix" }, "message", { message: "Fix it" }, 1],
])("%j reads its part of a %s", async (pattern, subject, state, expected) => {
  expect(await score(pattern, subject, state)).toEqual({ score: expected });
});

test("a match is placed on its own line of the diff", async () => {
  const { matchesIn } = await patternScorer({ regex: "fre\\w+", not: true }, "hunk");
  expect(await matchesIn(HUNK)).toEqual([
    { side: false, criterion: "fresh", field: "diff", line: 4, strength: 1 },
  ]);
});

test("a case with no path has no score under onlyPaths, and does not pass", async () => {
  expect(await score({ onlyPaths: ["**"] }, "test", { code: "a" })).toEqual({
    error: expect.stringContaining("no path"),
  });
});
