import fc from "fast-check";
import { expect, test } from "vitest";
import { fitState } from "./fit-state";
import { stateLength } from "./state";

const patch = (path, lines) =>
  `diff --git a/${path} b/${path}\n--- a/${path}\n+++ b/${path}\n@@ -0,0 +1,${lines} @@\n${"+some line\n".repeat(lines)}`;

test("a change keeps its file list, drops lockfiles first, and shares the rest fairly", () => {
  const files = "yarn.lock\nsmall.rb\nbig.rb\nhuge.rb";
  const diff = patch("yarn.lock", 30) + patch("small.rb", 3) + patch("big.rb", 400) + patch("huge.rb", 4000);
  const { state, cut } = fitState({ title: "T", files, diff }, 2000);
  expect(state.files).toBe(files);
  expect(cut.dropped).toEqual(["yarn.lock"]);
  const [small, big, huge] = state.diff.split(/(?=diff --git)/);
  expect(small).toBe(patch("small.rb", 3));
  expect(Math.abs(big.length - huge.length)).toBeLessThan(30);
  expect(huge).toMatch(/characters cut/);
});

test("a long test keeps its title and its last assertion", () => {
  const { state } = fitState({ code: `it "a" do\n${"  step\n".repeat(500)}  assert_text "Done"\nend` }, 300);
  expect(state.code).toMatch(/^it "a" do\n[\s\S]*characters cut[\s\S]*assert_text "Done"\nend$/);
});

test("any state fits, stays well-formed, and is marked exactly when it was cut", () => {
  const text = fc.string({
    unit: fc.constantFrom("a", "\n", "😀", "diff --git a/x b/x\n"),
    maxLength: 400,
    size: "max",
  });
  const states = fc.oneof(
    fc.record({ path: fc.constant("a.rb"), comment: text, code: text }),
    fc.record({ files: fc.constant("x"), diff: text }),
  );
  fc.assert(
    fc.property(states, fc.integer({ min: 200, max: 2000 }), (whole, limit) => {
      const { state, cut } = fitState(whole, limit);
      expect(stateLength(state)).toBeLessThanOrEqual(limit);
      expect(Object.values(state).every((field) => field.isWellFormed())).toBe(true);
      expect(cut !== null).toBe(stateLength(whole) > limit);
      expect(fitState(state, limit).state).toEqual(state);
    }),
    { seed: 1, numRuns: 300 },
  );
});
