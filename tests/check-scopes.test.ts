import { chmodSync } from "node:fs";
import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";
import { COMMAND, goodTest, start, testFile, thinTest } from "./support/project";

const FILE = "test/cart_test.rb";
const GOOD = testFile(goodTest("shows"));
const THIN = testFile(thinTest("goes"));
const verdicts = async (project, ...flags) =>
  (await project.json("check", ...flags)).results.map(({ path, verdict }) => `${path} ${verdict}`);
const git = (project, ...args) => start("git", args, { cwd: project.root });

function hookUp(project) {
  for (const hook of ["pre-commit", "commit-msg"]) {
    project.write({
      [`.git/hooks/${hook}`]: `#!/bin/sh\nexec "${process.execPath}" "${COMMAND}" check --hook ${hook} "$@"\n`,
    });
    chmodSync(project.path(`.git/hooks/${hook}`), 0o755);
  }
}

test("a real commit is judged as git makes it: first, with -a, by path, and in a worktree", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  hookUp(project);
  project.stage({ [FILE]: THIN });
  expect((await git(project, "commit", "-m", "First")).code).toBe(1);
  project.write({ [FILE]: GOOD, "other.txt": "a" });
  project.git("add", ".");
  expect((await git(project, "commit", "-m", "First")).code).toBe(0);

  project.write({ [FILE]: THIN, "other.txt": "b" });
  expect(await git(project, "commit", "-am", "All")).toMatchObject({
    code: 1,
    text: expect.stringContaining("FAIL"),
  });
  expect((await git(project, "commit", "-m", "Path", FILE)).code).toBe(1);
  project.git("add", FILE);
  expect((await git(project, "commit", "-m", "Other path", "other.txt")).code).toBe(0);

  project.git("worktree", "add", "-q", "linked");
  project.write({ [`linked/${FILE}`]: THIN });
  expect((await git(project, "-C", "linked/test", "commit", "-am", "Linked")).code).toBe(1);
  expect(project.lines("linked/.rubric/checks.jsonl")).toMatchObject([
    { path: FILE, verdict: "fail", trigger: "hook" },
  ]);
});

test("renames, deletions and binaries judge nothing, but moving into the globs and copying do", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", { applies: { include: ["test/**"] } });
  const other = (name) => testFile(thinTest(name)).replaceAll("cart", name.repeat(9));
  project.commit("Start", {
    [FILE]: THIN,
    "test/gone_test.rb": other("gone"),
    "old/a_test.rb": other("old"),
  });
  project.git("mv", FILE, "test/é moved_test.rb");
  project.git("rm", "-q", "test/gone_test.rb");
  project.stage({ "test/logo.png": Buffer.from([0, 1, 2]) });
  expect(await verdicts(project)).toEqual([]);
  project.git("mv", "old/a_test.rb", "test/a_test.rb");
  project.stage({ "test/é moved_test.rb": testFile(thinTest("goes"), thinTest("goes")) });
  expect(await verdicts(project)).toEqual(["test/a_test.rb fail", "test/é moved_test.rb fail"]);
});

test("a merge is judged only on what neither side had", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.commit("Start", { [FILE]: testFile() });
  project.git("checkout", "-qb", "side");
  project.commit("Theirs", { [FILE]: testFile(thinTest("theirs")), "test/new_test.rb": THIN });
  project.git("checkout", "-q", "main");
  project.commit("Ours", { [FILE]: testFile(thinTest("ours")) });
  await git(project, "merge", "side");
  project.stage({ [FILE]: testFile(thinTest("ours"), thinTest("theirs"), goodTest("both")) });
  expect(await verdicts(project)).toEqual([`${FILE} pass`]);
});

test("with --base a branch cannot relax its own check, or redirect the judge", async ({ project, judge }) => {
  project.commit("Start");
  expect((await project.rubric("check", "--base", "main")).stdout).toContain("no rubric is live on main");
  await goLive({ project, judge });
  project.git("add", ".");
  project.commit("Rules");
  project.git("checkout", "-qb", "work");
  await project.rubric("release", "ui", "--mode", "shadow");
  project.writeJudge({ ...judge.settings, url: `${judge.url}/elsewhere` });
  project.git("add", ".");
  project.commit("Thin", { [FILE]: THIN });
  expect(await project.json("check", "--base", "main")).toMatchObject({
    code: 1,
    results: [{ path: FILE, mode: "enforce" }],
  });
  expect(judge.requests.map(({ url }) => url)).toEqual(["/v1/systemone"]);
  expect(await project.rubric("check", "--base=--output=x")).toMatchObject({ code: 2 });
});

test("--worktree sees untracked work and leaves the index alone", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.write({ [FILE]: THIN });
  expect(await verdicts(project, "--worktree")).toEqual([`${FILE} fail`]);
  expect(project.git("ls-files")).toBe("");
});

test("rubrics that share a subject share a request, and a retry asks only about what changed", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "a");
  await goLive({ project, judge }, "b", { variants: [{ id: "first", statement: "Another question." }] });
  project.stage({ [FILE]: testFile(goodTest("shows"), thinTest("goes")) });
  await project.rubric("check");
  expect(judge.requests.map(({ body }) => Object.keys(body.questions).length)).toEqual([2, 2]);
  project.stage({ [FILE]: testFile(goodTest("shows"), goodTest("goes")) });
  expect((await project.rubric("check")).code).toBe(0);
  expect(judge.requests).toHaveLength(3);
});

test.for(["file", "test", "comment", "change"])(
  "the hook sends the very request that was calibrated for a %s",
  async (subject, { project, judge }) => {
    project.writeJudge({ ...judge.settings, maxStateChars: 400 });
    const variants = [{ id: "first", statement: "It is so.", trueWhen: ["a"], falseWhen: ["b", "c"] }];
    await goLive({ project, judge }, "ui", { subject, variants }, ["--mode", "warn"]);
    project.commit("Start");
    hookUp(project);
    const long = GOOD.replace(
      "    visit",
      `    # Wait for the café\n${"    click_on 'Next'\n".repeat(40)}    visit`,
    );
    project.stage({ [FILE]: long.replaceAll("\n", "\r\n") });
    await git(project, "commit", "-m", "Test the cart (#7)\n\nAt length.");
    const enforced = judge.requests.splice(0).map(({ body }) => JSON.stringify(body));

    await project.rubric(
      "import",
      ...(subject === "change" ? ["prs"] : ["specs", "--subject", subject, "--glob", FILE]),
      "--set",
      "ui",
    );
    await project.rubric("run", "ui");
    expect(enforced).toHaveLength(1);
    expect(judge.requests.map(({ body }) => JSON.stringify(body))).toEqual(enforced);
  },
);

test("annotations and SARIF land on a changed line, with their text escaped", async ({ project, judge }) => {
  await goLive({ project, judge }, "ui", { repair: "100% sure:\n::error::{x}" });
  const path = "test/a, b_test.rb";
  project.commit("Start", { [path]: GOOD });
  project.stage({ [path]: GOOD.replace("assert_text", "assert_selector") });
  expect(await project.rubric("check", "--format", "github")).toMatchObject({
    code: 1,
    stdout:
      "::error file=test/a%2C b_test.rb,line=4,title=ui v1%3A FAIL::Score 0.100 against a threshold of 0.500.%0A100%25 sure:%0A::error::{x}\n",
  });
  expect(JSON.parse((await project.rubric("check", "--format", "sarif")).stdout).runs).toMatchObject([
    {
      tool: { driver: { rules: [{ id: "ui", help: { text: "100% sure:\n::error::{x}" } }] } },
      results: [
        {
          ruleId: "ui",
          level: "error",
          locations: [
            {
              physicalLocation: {
                artifactLocation: { uri: "test/a%2C%20b_test.rb" },
                region: { startLine: 4 },
              },
            },
          ],
        },
      ],
    },
  ]);
});

test("the embedded judge runs the calibrated model, whatever its entry names by now", async ({ project }) => {
  project.writeJudge({ kind: "local" });
  await goLive({ project, judge: { requests: [] } });
  project.writeJudge({ kind: "local", model: "./another-model" });
  project.stage({ [FILE]: GOOD });
  const { judge } = JSON.parse(project.read("rubrics/ui/versions/v1.json"));
  expect(await project.json("check")).toMatchObject({ warnings: [], results: [{ model: judge.model }] });
});

test("the log closes a torn line, and stays bounded", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.stage({ [FILE]: THIN });
  project.write({ ".rubric/checks.jsonl": '{"torn' });
  await project.rubric("check");
  expect(JSON.parse(project.read(".rubric/checks.jsonl").split("\n")[1])).toMatchObject({
    verdict: "fail",
    state: { path: FILE },
  });
  project.write({ ".rubric/checks.jsonl": " ".repeat(20_000_000) });
  await project.rubric("check");
  await project.rubric("check");
  expect([project.lines(".rubric/checks.jsonl").length, project.has(".rubric/checks.1.jsonl")]).toEqual([
    1,
    true,
  ]);
});

test("with --base neither a committed cache nor a newline in a name gets a file past the judge", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", { applies: { include: ["test/**/*.rb"] } });
  project.git("add", ".");
  project.commit("Rules");
  project.stage({ "test/a\nb/c\nd.rb": THIN });
  await project.rubric("check");
  const cache = ".rubric/check-cache.json";
  project.write({ [cache]: project.read(cache).replace(",0.1]", ",0.9]") });
  project.git("add", "-f", cache);
  project.commit("Forged");
  expect((await project.rubric("check", "--base", "HEAD~")).code).toBe(1);
});

test("a file too large or too deep to read is unchecked, and never passed over", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.stage({
    "deep.rb": `${THIN}x = ${"[".repeat(3000)}${"]".repeat(3000)}\n`,
    "large.rb": THIN + "\n".repeat(5_000_000),
  });
  expect(await verdicts(project)).toEqual(["deep.rb unchecked", "large.rb unchecked"]);
});
