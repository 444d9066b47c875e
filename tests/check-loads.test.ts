import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { newProject, test } from "./support/fixtures";
import { preload } from "./support/frozen-workspace";
import { liveWith } from "./support/subjects";

/** The grammars and engines that a check read, and the large libraries of the bundle that it ran. */
async function loadedBy(project) {
  const traces = newProject();
  project.env = {
    NODE_OPTIONS: preload("list-reads.cjs"),
    READS_FILE: traces.path("reads"),
    NODE_V8_COVERAGE: traces.path("coverage"),
    RUBRIC_CACHE_DIR: traces.path("cache"),
  };
  expect((await project.rubric("check")).stderr).toBe("");
  // The bundle has a function for each module, which is named by its path.
  const ran = readdirSync(traces.path("coverage"))
    .flatMap((name) => JSON.parse(traces.read(`coverage/${name}`)).result)
    .flatMap(({ functions }) => functions)
    .filter(({ ranges }) => ranges[0].count > 0)
    .flatMap(
      ({ functionName }) =>
        /(?<=node_modules\/)(re2js|linguist-languages|@secretlint)/.exec(functionName)?.[0] ?? [],
    );
  const read = traces.read("reads").match(/(tree-sitter-[\w-]+|ast-grep)(?=\.wasm$)/gm) ?? [];
  return [...new Set([...read, ...ran])].sort();
}

const CATCH = { subject: "node", select: "catch", applies: { include: ["src/**"] } };
const PYTHON = { "src/a.py": "try:\n    a()\nexcept:\n    pass\n", "other/a.go": "package a\n" };

test.for([
  [CATCH, { "other/a.go": "package a\n" }, []],
  [{ subject: "hunk" }, PYTHON, []],
  [CATCH, PYTHON, ["tree-sitter-python"]],
  [{ ...CATCH, select: { pattern: "a()" } }, PYTHON, ["ast-grep", "tree-sitter-python"]],
  [{ subject: "hunk", applies: { when: "DROP" } }, PYTHON, ["re2js"]],
  [CATCH, { "src/a.kt": "fun a() {}\n" }, ["linguist-languages"]],
])("a check under %j of %j loads %j", async ([fields, files, loaded], { project, judge }) => {
  await liveWith({ project, judge }, fields);
  project.stage(files);
  expect(await loadedBy(project)).toEqual(loaded);
});
