import { expect, test } from "vitest";
import { patchAdding } from "@/lib/base/git/patch";
import { findRule } from "./find-rule";

const RETHROWS = { any: [{ kind: "throw_statement" }, { pattern: "console.error($$$)" }] };

test.each([
  [{ path: "a.ts", code: "catch (error) {\n  throw error;\n}" }, 2],
  [{ path: "a.ts", code: "catch (error) {\n  // throw error;\n  console.log('throw');\n}" }, undefined],
  [{ code: "catch (error) { console.error(error); }" }, 1],
  [{ path: "a.ts", diff: "@@ ... @@\n if (a) {\n-  b();\n+  throw c;\n }" }, 4],
  [{ path: "a.ts", diff: "@@ ... @@\n throw c;\n+b();" }, undefined],
  [{ files: "a.md\nb.ts", diff: patchAdding("a.md", "throw a") + patchAdding("b.ts", "throw b;") }, 10],
])("a rule is found in what the author wrote: %j", async (state, line) => {
  expect((await findRule(RETHROWS, state))?.line).toBe(line);
});

test("a clause is read in its place", async () => {
  expect(
    await findRule({ pattern: "raise" }, { path: "a.rb", code: "rescue Timeout\n  raise" }),
  ).toMatchObject({ line: 2 });
  expect(
    await findRule({ kind: "try_statement" }, { path: "a.py", code: "except OSError:\n    pass" }),
  ).toBeUndefined();
});

test.each([
  ["a.rb", /rule cannot be read as Ruby/],
  ["a.kt", /reads only Ruby/],
])("a rule that means nothing in %s is an error, and no score", async (path, message) => {
  await expect(findRule(RETHROWS, { path, code: "a" })).rejects.toThrow(message);
});
