import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { parse } from "yaml";
import { actionInstaller } from "@/lib/install/action";
import { versionHash } from "@/lib/rubrics/versions";
import { openPr, runOnRunner } from "./support/action-runner";
import { test } from "./support/fixtures";
import { liveWith } from "./support/subjects";

const { install, status } = actionInstaller;
const WORKFLOW = ".github/workflows/rubric.yml";
const OLD = "def old():\n    pass\n";
const NEW = `${OLD}\ndef fresh():\n    try:\n        load()\n    except:\n        log.warn(1)\n`;
const BY_RULE = { subject: "node", select: { pattern: "log.$LEVEL($$$)" } };

const parsersOf = (project) =>
  readdirSync(project.path(".github/actions/rubric")).filter((name) =>
    /tree-sitter-|ast-grep|^web-/.test(name),
  );
const depthOf = (project) => parse(project.read(WORKFLOW)).jobs.rubrics.steps[0].with["fetch-depth"];

test.for([
  [{ subject: "function" }, 4],
  [{ subject: "node", select: "catch" }, 7],
  [BY_RULE, 8],
  [{ subject: "hunk" }, 4],
])("under %j the annotation is on line %i", async ([fields, line], { project, judge }) => {
  await liveWith({ project, judge }, fields);
  project.commit("Add", { "a.py": OLD });
  const run = await runOnRunner(project, openPr(project, { "a.py": NEW }));
  expect(run.code).toBe(1);
  expect(run.commands).toEqual([expect.stringContaining(`::error file=a.py,line=${line},`)]);
});

test("each message of a pull request is judged, and annotated on no file", async ({ project, judge }) => {
  await liveWith({ project, judge }, { subject: "message" });
  const pr = openPr(project, { "a.py": OLD });
  project.git("switch", "-q", "topic");
  pr.head.sha = project.commit("Explain assert_text", { b: "b" });
  expect(depthOf(project)).toBe(0);

  const run = await runOnRunner(project, pr, { depth: 1000 });
  expect(run).toMatchObject({ code: 1, log: [{ verdict: "fail" }, { verdict: "pass" }] });
  expect(run.commands).toEqual([
    expect.stringContaining("::error title=r v1%3A FAIL::Commit message: Work in progress%0A"),
  ]);
  expect(run.summary).toContain("commit message · 0.100 against 0.500 · `Work in progress`");

  const shallow = await runOnRunner(project, pr);
  expect(shallow.outputs.verdict).toBe("unchecked");
  expect(shallow.summary).toContain("fetch-depth: 0");
});

test("a workflow that is too shallow for a live rubric is named, edited or not", async ({
  project,
  judge,
}) => {
  install(project.root);
  const shallow = project.read(WORKFLOW);
  await liveWith({ project, judge }, { subject: "message" });
  expect(status(project.root).detail).toContain("too shallow");
  install(project.root);
  expect(status(project.root).detail).toBe(WORKFLOW);
  project.write({ [WORKFLOW]: shallow.replace("ubuntu-latest", "self-hosted") });
  expect(install(project.root).notes.join()).toContain('"fetch-depth: 0"');
});

test("only the parsers that the repository needs are copied, and installing again follows it", ({
  project,
}) => {
  project.commit("Add", { "a.py": OLD, "a.go": "package a\n" });
  install(project.root);
  expect(parsersOf(project)).toEqual(["tree-sitter-go.wasm", "tree-sitter-python.wasm"]);
  expect(status(project.root)).toEqual({ installed: true, detail: WORKFLOW });

  project.git("rm", "-q", "a.go");
  project.writeRubric("r", BY_RULE);
  project.write({ "rubrics/broken/rubric.yaml": "subject: [" });
  expect(status(project.root)).toEqual({ installed: true, detail: WORKFLOW });
  install(project.root);
  expect(parsersOf(project)).toEqual([
    "ast-grep.cjs",
    "ast-grep.wasm",
    "tree-sitter-python.wasm",
    "web-tree-sitter.wasm",
  ]);
});

test("a file whose grammar the copy lacks is unchecked with the fix, and the rest is judged", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "function" });
  project.commit("Add", { "a.py": OLD });
  const pr = openPr(project, { "a.py": NEW, "b.rs": "fn b() {}\n" }, "Add", { isStale: true });
  expect((await runOnRunner(project, pr)).log).toMatchObject([
    { path: "a.py", verdict: "fail" },
    {
      path: "b.rs",
      verdict: "unchecked",
      error: expect.stringMatching(/lacks the grammar of Rust.*install action/),
    },
  ]);
  project.git("switch", "-q", "topic");
  expect(status(project.root).detail).toContain("lacks tree-sitter-rust.wasm");
});

test("a hunk whose context needs a grammar that the copy lacks is unchecked too", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "hunk" });
  const file = "rubrics/r/versions/v1.json";
  const version = JSON.parse(project.read(file));
  version.question.context = ["function"];
  project.write({ [file]: JSON.stringify({ ...version, hash: versionHash(version) }) });
  const pr = openPr(project, { "a.txt": "a\n", "b.rs": "fn b() {}\n" }, "Add", { isStale: true });
  expect((await runOnRunner(project, pr)).log).toMatchObject([
    { path: "a.txt", verdict: "fail" },
    { path: "b.rs", verdict: "unchecked", error: expect.stringContaining("lacks the grammar of Rust") },
  ]);
});

test("a copy without ast-grep leaves a rule's files unchecked with the fix", async ({ project, judge }) => {
  await liveWith({ project, judge }, BY_RULE);
  const pr = openPr(project, { "a.py": NEW });
  project.git("rm", "-q", ".github/actions/rubric/ast-grep.wasm");
  project.commit("Lose it");
  const run = await runOnRunner(project, pr);
  expect(run).toMatchObject({ code: 0, outputs: { verdict: "unchecked" } });
  expect(run.commands).toEqual([
    expect.stringMatching(/^::warning file=a.py.*lacks ast-grep.*install action/),
  ]);
});
