import { readFileSync } from "node:fs";
import { expect } from "vitest";
import { pathMatcher } from "@/lib/rubrics/applies";
import { goLive, newProject, test } from "./support/fixtures";
import { expectToBite, gitCommit, writeExecutable } from "./support/hooks";
import { goodTest, start, testFile, thinTest } from "./support/project";

const CART = "test/my system/cart_test.rb";
const windows = (path) => path.replaceAll("/", "\\");
const crlf = (text) => text.replaceAll("\n", "\r\n");

/** What Git for Windows checks out by default. */
function crlfCloneOf(project) {
  project.git("add", "-A");
  project.git("commit", "-q", "--no-verify", "-m", "Share the rubric");
  const clone = newProject();
  clone.git("config", "core.autocrlf", "true");
  clone.git("pull", "-q", project.root, "main");
  return clone;
}

test.for([
  ["test\\my system\\**\\*_test.rb", CART, true],
  [".\\test\\{my system,unit}\\*.rb", CART, true],
  ["test/my system\\cart_test.rb", CART, true],
  ["test\\unit\\**", CART, false],
  ["!test\\my system\\**", CART, false],
  ["app/\\[id\\]/**", "app/[id]/page.tsx", true],
  ["app/\\[id\\]/**", "app/i/page.tsx", false],
])("the glob %s on %s: %s", ([glob, path, matches]) => {
  expect(pathMatcher({ include: [glob] })(path)).toBe(matches);
  if (!glob.startsWith("!")) expect(pathMatcher({ include: ["**"], exclude: [glob] })(path)).toBe(!matches);
});

test("a sheet with Windows paths and line ends gives the same cases as the files", async ({ project }) => {
  const code = testFile(goodTest("opens"));
  project.commit("Add a test", { [CART]: code });
  const flags = ["--set", "ui", "--subject", "file", "--glob", "test\\**\\*.rb"];
  expect(await project.json("import", "specs", ...flags)).toMatchObject({ added: 1 });
  project.write({ "a.csv": crlf(`path,code\n.\\${windows(CART)},"${code.replaceAll('"', '""')}"\n`) });
  expect(await project.json("import", "file", "a.csv", "--set", "ui")).toMatchObject({
    added: 0,
    unchanged: 1,
  });
});

test("a file may be named with Windows separators", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.write({ [CART]: testFile(thinTest("opens")), "my sheets/a.csv": "code\nx\n" });
  const results = [{ path: CART, verdict: "fail" }];
  expect(await project.json("check", windows(CART))).toMatchObject({ code: 1, results });
  expect(await project.json("try", "ui", `.\\${windows(CART)}`)).toMatchObject({ results });
  expect(await project.json("dispute", `${windows(CART)}:2`, "--why", "It is enough")).toMatchObject({
    code: 0,
  });
  expect(await project.json("import", "file", "my sheets\\a.csv", "--set", "ui")).toMatchObject({ added: 1 });
});

test("this project's own files keep LF in a CRLF checkout", ({ project }) => {
  const names = [".gitattributes", ".ci/run", "lib/install/git/hook-script.ts", "rubrics/judges.yaml"];
  project.write(Object.fromEntries(names.map((name) => [name, readFileSync(name)])));
  const clone = crlfCloneOf(project);
  expect(names.filter((name) => clone.read(name).includes("\r"))).toEqual([]);
});

test("a CRLF checkout has the same rubric, cases, version and verdicts", async ({ project, judge }) => {
  await goLive({ project, judge });
  await project.rubric("run", "ui", "--record");
  project.write({ [CART]: testFile(goodTest("opens"), thinTest("closes")) });
  await project.rubric("install", "action");
  const clone = crlfCloneOf(project);
  for (const name of [
    CART,
    "rubrics/ui/rubric.yaml",
    "rubrics/ui/versions/v1.json",
    "labeled-sets/ui/labels.jsonl",
  ])
    expect(clone.read(name)).toBe(crlf(project.read(name)));

  expect(await clone.json("run", "ui")).toMatchObject({ requests: 0, cached: 4 });
  expect((await clone.json("report", "ui")).variants).toEqual((await project.json("report", "ui")).variants);
  expect(await clone.json("verify", "--offline")).toMatchObject({ code: 0 });
  expect(await clone.json("install", "action")).toMatchObject({ installed: true, changed: [] });

  const checkIn = async (each) => {
    judge.requests.length = 0;
    const { code, stdout } = await each.rubric("check", CART);
    return { code, stdout, asked: judge.requests.map(({ body }) => JSON.stringify(body)).sort() };
  };
  const expected = await checkIn(project);
  expect([expected.code, expected.asked.length]).toEqual([1, 2]);
  expect(await checkIn(clone)).toEqual(expected);

  expect(await clone.json("label", "ui", "c0", "fail")).toMatchObject({ code: 0 });
  expect(await clone.json("release", "ui", "--mode", "warn")).toMatchObject({ code: 0 });
  expect(clone.read("rubrics/ui/release.yaml")).toContain("mode: warn\r\n");
  expect(await clone.json("set", "ui")).toMatchObject({ code: 0 });
});

test("committed hook scripts still bite from a CRLF checkout", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.write({ ".husky/pre-commit": "# theirs\n" });
  await project.rubric("install", "git");
  const clone = crlfCloneOf(project);
  expect(clone.read("rubrics/hook.sh")).toContain("\r\n");

  // The way that Husky 9 runs them.
  for (const hook of ["pre-commit", "commit-msg"])
    writeExecutable(clone, `.husky/_/${hook}`, `#!/bin/sh\nsh -e .husky/${hook} "$@" # "/h"\n`);
  clone.git("config", "core.hooksPath", ".husky/_");
  expect(await clone.json("install", "git")).toMatchObject({ installed: true, changed: [".git/config"] });
  await expectToBite(clone);

  clone.stage({ [CART]: crlf(testFile(thinTest("opens"))) });
  expect((await gitCommit(clone, "Add a thin test")).text).toContain(`${CART}:2`);
  expect((await start("sh", ["-e", ".husky/pre-commit"], { cwd: clone.root })).code).toBe(1);
});
