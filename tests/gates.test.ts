import { chmodSync, utimesSync } from "node:fs";
import { expect } from "vitest";
import { check } from "@/lib/checks/check";
import { exitCodeOfCheck } from "@/lib/checks/check-result";
import { rulesAt, rulesOnDisk } from "@/lib/checks/rules";
import { filesScope, rangeScope, stagedScope } from "@/lib/checks/scope";
import { liveVersionOf } from "@/lib/rubrics/versions";
import { test } from "./support/fixtures";
import { lingeringChild } from "./support/lingering";
import { COMMAND, start } from "./support/project";

const node = (script) => [process.execPath, "-e", script, "--"];
const lines = (count) => "line\n".repeat(count);

async function run({ root }, gate, { scope, fields, rules = rulesOnDisk(root, []), ...options } = {}) {
  const applies = { include: ["**"], exclude: [] };
  const version = {
    rubric: "g",
    version: 1,
    role: "check",
    applies,
    repair: "Fix it.",
    gates: [gate],
    ...fields,
  };
  const lives = [liveVersionOf(version, { version: 1, mode: "enforce", unchecked: "allow" })];
  const checked = await (scope ?? stagedScope(root));
  const report = await check(root, { ...rules, lives }, checked, { trigger: null, ...options });
  const [result] = report.results;
  return result && { ...result, ...result.gate, code: exitCodeOfCheck(report) };
}

test("a budget counts added and removed lines, and a rename is no new file", async ({ project }) => {
  project.commit("Add", { "a.sql": "-- one\nkeep\n", "old.txt": lines(30) });
  project.git("mv", "old.txt", "new.txt");
  project.stage({ "a.sql": "++ two\nkeep\n", "b.txt": "b\n", "Gemfile.lock": lines(99) });
  const gate = { kind: "budget", maxChangedLines: 3, maxNewFiles: 1, ignore: ["*.lock"] };
  expect(await run(project, gate)).toMatchObject({ verdict: "pass", score: null, threshold: null, code: 0 });
  expect(await run(project, { ...gate, maxChangedLines: 2 })).toMatchObject({
    verdict: "fail",
    repair: "Fix it.",
    code: 1,
  });
  expect(
    await run(project, { ...gate, maxNewFiles: 0, repair: "Own." }, { fields: { role: "merge" } }),
  ).toMatchObject({
    verdict: "advisory",
    repair: "Own.",
    code: 0,
  });
  expect(await run(project, gate, { fields: { applies: { include: ["docs/**"] } } })).toBeUndefined();
});

test.for([
  ["a binary", { "a.bin": "\0".repeat(9) }],
  ["a -diff file", { ".gitattributes": "*.js -diff\n", "a.js": lines(500) }],
])("%s cannot slip under a budget", async ([, files], { project }) => {
  project.stage(files);
  expect(await run(project, { kind: "budget", maxChangedLines: 80 })).toMatchObject({
    status: "unknown",
    verdict: "unchecked",
    code: 1,
  });
});

test("moving a file out of a forbidden folder touches it", async ({ project }) => {
  project.commit("Add", { "db/é.rb": lines(3) });
  project.git("mv", "db/é.rb", "a.rb");
  expect(await run(project, { kind: "paths", forbid: ["db/**"] })).toMatchObject({
    status: "fail",
    headline: "Touches db/é.rb.",
  });
});

test("a gate of an unknown kind is refused", async ({ project }) => {
  await expect(run(project, { kind: "smell" })).rejects.toThrow(/"smell" gate.*Upgrade/);
});

const LINTER = `const fs = require("fs"), word = fs.readFileSync("lint.conf", "utf8");
const bad = process.argv.slice(2).filter((name) => fs.readFileSync(name, "utf8").includes(word));
for (const name of bad) console.log(fs.realpathSync(name));
process.exit(bad.length);`;

test("a linter sees staged files and configuration, and its own ignored bundle", async ({ project }) => {
  project.commit("Add", { ".gitignore": "vendor/\n", "lint.conf": "TODO" });
  project.stage({ "--fix $(x).rb": "TODO", "b.rb": "fine", "c.md": "TODO" });
  project.write({ "vendor/lint.js": LINTER, "--fix $(x).rb": "fine", "b.rb": "TODO", "lint.conf": "other" });
  const gate = { kind: "command", run: [process.execPath, "vendor/lint.js"], files: "**/*.rb" };
  expect(await run(project, gate)).toMatchObject({ status: "fail", output: "--fix $(x).rb" });
  expect(project.read("vendor/lint.js")).toBe(LINTER);
  expect(project.read("b.rb")).toBe("TODO");

  project.git("add", "--", "--fix $(x).rb");
  expect(await run(project, gate)).toMatchObject({ status: "pass" });
  project.write({ "lint.conf": "TODO" });
  expect(await run(project, gate, { scope: filesScope(project.root, ["b.rb"]) })).toMatchObject({
    status: "fail",
  });
  expect(await run(project, gate, { mayRunCommands: false })).toMatchObject({ status: "unknown" });
});

test.for([
  [{ run: ["no-such-linter"] }, /was not found/],
  [{ run: node("setInterval(() => {}, 99)"), timeoutSeconds: 0.2 }, /did not finish within 0.2 s/],
  [{ run: node("process.stdout.write('x'.repeat(2e7))") }, /printed more than 10 MB/],
])("a command that gives no answer is unknown: %$", async ([gate, words], { project }) => {
  project.stage({ "a.rb": "" });
  const result = await run(project, { kind: "command", ...gate });
  expect(result).toMatchObject({ status: "unknown", headline: expect.stringMatching(words), code: 1 });
  expect(result.output?.length ?? 0).toBeLessThan(4100);
});

test("a server that a command leaves behind does not hold up its answer", async ({ project }) => {
  const { source } = await lingeringChild({ stdio: "inherit" });
  project.stage({ "a.rb": "" });
  const gate = { kind: "command", run: node(`${source}.unref(); console.log("1 offence"); process.exit(1)`) };
  expect(await run(project, gate)).toMatchObject({ status: "fail", output: "1 offence" });
});

test("in commit -a, a command sees the commit and gets neither git's variables nor a key", async ({
  project,
}) => {
  const script =
    "console.log(require('fs').readFileSync('a.rb', 'utf8'), process.env.GIT_INDEX_FILE, process.env.OUR_KEY); process.exit(1)";
  project.writeJudge({ kind: "system-one", apiKeyEnv: "OUR_KEY" });
  project.writeRubric("g", { variants: [], gates: [{ kind: "command", run: node(script) }] });
  await project.rubric("publish", "g");
  project.commit("Add", { "a.rb": "old" });
  project.write({
    "a.rb": "new",
    ".git/hooks/pre-commit": `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" check\n`,
  });
  chmodSync(project.path(".git/hooks/pre-commit"), 0o755);
  const commit = await start("git", ["commit", "-am", "Edit"], {
    cwd: project.root,
    env: { OUR_KEY: "secret" },
  });
  expect(commit).toMatchObject({ code: 1, text: expect.stringContaining("new undefined undefined") });
});

test("a golden gate shows the first difference from the rules' own file", async ({ project }) => {
  const base = project.commit("Add", { "out.txt": "a\r\nb\r\n", "in.txt": "a\nb\n" });
  const gate = {
    kind: "golden",
    run: node("process.stdout.write(require('fs').readFileSync('in.txt'))"),
    file: "out.txt",
  };
  project.stage({ "in.txt": "a\nb \n", "out.txt": "a\r\nb \r\n" });
  expect(await run(project, gate)).toMatchObject({ status: "pass" });
  expect(await run(project, gate, { rules: await rulesAt(project.root, base) })).toMatchObject({
    headline: expect.stringContaining("at line 2"),
    output: 'expected "b\\n"\nactual   "b \\n"',
  });
  expect(await run(project, { ...gate, file: "none.txt" })).toMatchObject({ status: "unknown" });
});

test("a change reverts cleanly until a later one builds on it, and a migration never does", async ({
  project,
}) => {
  const gate = { kind: "reverts-cleanly" };
  const base = project.commit("Add", { "a.txt": "one\n" });
  const edit = project.commit("Edit", { "a.txt": "two\n" });
  const scope = rangeScope(project.root, "commit", base, edit, "");
  project.commit("Elsewhere", { "b.txt": "b\n" });
  expect(await run(project, gate, { scope })).toMatchObject({ status: "pass" });
  project.commit("On top", { "a.txt": "three\n" });
  expect(await run(project, gate, { scope })).toMatchObject({
    headline: "Its revert conflicts with HEAD in a.txt.",
  });
  project.stage({ "a.txt": "four\n" });
  expect(await run(project, gate)).toMatchObject({ status: "pass" });
  expect(await run(project, { ...gate, onto: edit })).toMatchObject({ status: "fail" });
  project.stage({ "db/migrate/1.rb": "drop\n" });
  expect(await run(project, gate)).toMatchObject({ status: "fail" });
});

const SOURCE = "old\nran\n# comment\nmissed\n";
const later = () => Date.now() / 1000 + 5;
const REPORTS = {
  lcov: () =>
    "\uFEFFTN:\r\nSF:lib\\a.rb\r\nDA:1,1\r\nDA:2,0\r\nDA:4,0\r\nend_of_record\r\nSF:lib\\a.rb\r\nDA:2,3,abc\r\nend_of_record\r\n",
  Cobertura:
    () => `<?xml version="1.0"?><!DOCTYPE coverage SYSTEM "coverage-04.dtd"><coverage><sources><source>/ci/lib</source></sources>
    <packages><package><classes><class filename="a.rb"><methods><method><lines><line number="4" hits="0"/></lines></method></methods>
    <lines><line number="1" hits="1"/><line number="2" hits="3"/><line number="4" hits="0"/></lines></class></classes></package></packages></coverage>`,
  SimpleCov: () =>
    JSON.stringify({
      unit: { timestamp: later(), coverage: { "/ci/lib/a.rb": { lines: [1, 0, null, 0] } } },
      system: {
        timestamp: later(),
        coverage: { "/ci/lib/a.rb": [0, 2, null, 0], "/ci/vendor/lib/a.rb": [0, 0] },
      },
      ancient: { timestamp: 1, coverage: { "/ci/lib/a.rb": [1, 1, null, 1] } },
    }),
};
const COVERAGE = { kind: "coverage", report: "report", minChanged: 50, minPackage: 66 };

function measured(project, report) {
  project.commit("Add", { "lib/a.rb": "old\n" });
  project.stage({ "lib/a.rb": SOURCE, "spec/a_spec.rb": "", "README.md": "" });
  project.write({ report });
}

test.for(Object.keys(REPORTS))("coverage is read from %s", async (format, { project }) => {
  measured(project, REPORTS[format]());
  expect(await run(project, COVERAGE)).toMatchObject({
    status: "pass",
    headline: expect.stringMatching(/^1 of 2 changed.* 2 of 3 lines/),
  });
  expect(await run(project, { ...COVERAGE, minChanged: 51 })).toMatchObject({
    status: "fail",
    path: "lib/a.rb",
    line: 4,
  });
  expect(await run(project, { ...COVERAGE, minPackage: 67, packages: ["*"] })).toMatchObject({
    status: "fail",
    headline: expect.stringContaining("covered in lib"),
  });
});

test.for([
  ["is missing", (project) => project.git("clean", "-fq", "report")],
  ["was saved after it", (project) => utimesSync(project.path("report"), 1, 1)],
  ["on disk is not the one", (project) => project.write({ "lib/a.rb": "other\n" })],
  [
    "does not list lib/b.rb",
    (project) => project.stage({ "lib/b.rb": "b\n" }) ?? project.write({ report: REPORTS.lcov() }),
  ],
  ["part of the change", (project) => project.git("add", "report")],
  ['has "NaN" for a count', (project) => project.write({ report: "SF:lib/a.rb\nDA:2,NaN\nend_of_record" })],
  ["stops before", (project) => project.write({ report: "SF:lib/a.rb\nDA:2,1\n" })],
  ["no lines covered", (project) => project.write({ report: "SF:lib/a.rb\nend_of_record" })],
  ["not valid XML", (project) => project.write({ report: REPORTS.Cobertura().slice(0, -30) })],
])("coverage is unknown: %s", async ([words, spoil], { project }) => {
  measured(project, REPORTS.lcov());
  spoil(project);
  expect(await run(project, COVERAGE)).toMatchObject({
    status: "unknown",
    headline: expect.stringContaining(words),
    code: 1,
  });
});

test("a negative count, which gcov can write, is a line that did not run", async ({ project }) => {
  measured(project, "SF:lib/a.rb\nDA:1,1\nDA:2,3\nDA:4,-1\nend_of_record\nSF:b.c\nDA:9,-7\nend_of_record");
  expect(await run(project, COVERAGE)).toMatchObject({
    status: "pass",
    headline: expect.stringMatching(/^1 of 2 changed.* 2 of 3 lines/),
  });
});

test("SimpleCov's raw counts leave out what the source marks with :nocov:", async ({ project }) => {
  measured(project, "");
  project.stage({ "lib/a.rb": "old\n  # :nocov:\nran\nmissed\n  # :nocov:\nran\nmissed\n" });
  const coverage = { "/ci/lib/a.rb": { lines: [1, null, 1, 0, null, 1, 0] } };
  project.write({ report: JSON.stringify({ unit: { timestamp: later(), coverage } }) });
  expect(await run(project, COVERAGE)).toMatchObject({
    status: "pass",
    headline: expect.stringMatching(/^1 of 2 changed.* 2 of 3 lines/),
  });
});

test("a mutation score counts valid mutants of the checked source alone", async ({ project }) => {
  const stryker = (statuses, source = SOURCE) =>
    JSON.stringify({ files: { "lib/a.rb": { source, mutants: statuses.map((status) => ({ status })) } } });
  const gate = { kind: "mutation", report: "report", minScore: 50 };
  measured(project, stryker(["Killed", "Timeout", "Survived", "NoCoverage", "CompileError", "Ignored"]));
  expect(await run(project, gate)).toMatchObject({
    status: "pass",
    headline: expect.stringMatching(/^2 of 4/),
  });
  expect(await run(project, { ...gate, minScore: 51 })).toMatchObject({ status: "fail" });
  for (const report of [stryker(["Ignored"]), stryker(["Killed"], "old\n")]) {
    project.write({ report });
    expect(await run(project, { ...gate, minScore: 0 })).toMatchObject({ status: "unknown" });
  }
});
