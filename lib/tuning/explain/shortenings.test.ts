import fc from "fast-check";
import { expect, test } from "vitest";
import { shortenedStates } from "./shortenings";

test("the parts keep every character between them, and the path", () => {
  const line = fc.stringMatching(/^[a-z]{10,300}$/);
  const property = fc.property(fc.array(line, { minLength: 20, maxLength: 60 }), (lines) => {
    const code = lines.join("\n");
    const parts = shortenedStates({ path: "a.rb", code }).slice(1);
    expect(parts.map(({ state }) => state.code).join("")).toBe(code);
    expect(parts.every(({ state }) => state.path === "a.rb" && state.code.length < code.length)).toBe(true);
  });
  fc.assert(property, { seed: 1, numRuns: 50 });
});
