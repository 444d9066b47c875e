import { build } from "esbuild";
import { expect, test } from "vitest";
import { extractSubjects } from "./extract-subjects";
import { LANGUAGES, languageOf } from "./languages";
import { withSyntaxTree } from "./syntax-tree";

test.for(Object.entries(LANGUAGES))("%s names only what its grammar has", async ([language, definition]) => {
  const { nodeTypes, tests, assertions, functions, definitions, selectors } = definition;
  const grammar = await withSyntaxTree(language, "", (root) => root.tree.language);
  const pickers = [tests, functions, definitions.others, ...Object.values(selectors)];
  const declared = [...Object.values(nodeTypes).flat(), ...pickers.flatMap((each) => each?.types ?? [])];
  expect(declared.filter((type) => !grammar.idForNodeType(type, true))).toEqual([]);
  expect(grammar.fields).toContain(assertions.calleeField);
});

test.for(Object.entries(LANGUAGES))("%s finds the test that it writes", async ([language, definition]) => {
  const code = definition.tests.around("visit()");
  for (const path of definition.extensions.map((extension) => `a.${extension}`)) {
    expect(languageOf(path)).toBe(language);
    expect(
      (await extractSubjects({ subject: "test" }, path, definition.filesAround(code)[0])).subjects,
    ).toMatchObject([{ state: { path, code } }]);
  }
});

test("the tables of kinds and languages reach neither Node nor a package", async () => {
  const entryPoints = ["lib/subjects/kinds.ts", "lib/subjects/languages.ts"];
  const options = { bundle: true, write: false, metafile: true, outdir: "unused", platform: "browser" };
  const reached = Object.keys((await build({ entryPoints, ...options })).metafile.inputs);
  expect(reached).toContain("lib/subjects/kinds/comment.ts");
  expect(reached.filter((path) => !path.startsWith("lib/"))).toEqual([]);
});
