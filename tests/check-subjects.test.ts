import { expect } from "vitest";
import { test } from "./support/fixtures";
import { gitCommit } from "./support/hooks";
import { goodTest, testFile, thinTest } from "./support/project";
import { liveWith } from "./support/subjects";

const placesOf = async (project, ...flags) =>
  (await project.json("check", ...flags)).results.map(
    ({ path, line, verdict }) => `${path}:${line} ${verdict}`,
  );
const SWALLOWS = "try {\n  save();\n} catch {\n  return null;\n}\n";

test("an edit beside an old catch block passes, and a new one is rejected at its own line", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "node", select: "catch" });
  project.commit("Add", { "a.ts": SWALLOWS });
  project.stage({ "a.ts": `const LIMIT = 3;\n${SWALLOWS.replace("save", "saveAll")}` });
  expect(await placesOf(project)).toEqual([]);
  project.stage({ "a.ts": SWALLOWS + SWALLOWS.replace("null", "0") });
  expect(await placesOf(project)).toEqual(["a.ts:8 fail"]);
  expect(judge.requests.map(({ body }) => body.state)).toEqual([
    { path: "a.ts", code: "catch {\n  return 0;\n}" },
  ]);
  expect(JSON.parse(project.read("rubrics/r/versions/v1.json"))).toMatchObject({
    format: 2,
    select: "catch",
  });
});

test("code that moved between files is not new, but a copy is, and so is code from outside the globs", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "test", applies: { include: ["test/**"] } });
  const [a, b, c, d] = ["a", "b", "c", "d"].map(thinTest);
  const filler = Array.from({ length: 9 }, (_, index) => goodTest(`old ${index}`));
  project.commit("Add", {
    "test/all.rb": testFile(a, b),
    "test/gone.rb": testFile(c, ...filler),
    "old/d.rb": testFile(d, ...filler),
  });
  project.git("rm", "-q", "test/gone.rb", "old/d.rb");
  project.stage({ "test/all.rb": testFile(a), "test/part.rb": testFile(b, c, a, d) });
  expect((await project.json("check")).results.map(({ headline }) => headline)).toEqual([
    'test "a" do',
    'test "d" do',
  ]);
});

test("a version judges the languages that it was published with", async ({ project, judge }) => {
  await liveWith({ project, judge }, { subject: "test" });
  project.stage({ "ATest.java": "class A {\n  @Test void a() {}\n}\n" });
  expect(await placesOf(project)).toEqual(["ATest.java:2 fail"]);
  expect(JSON.parse(project.read("rubrics/r/versions/v1.json")).format).toBe(1);
});

test("hunks are judged in any text, and only where when matches an added line", async ({
  project,
  judge,
}) => {
  await liveWith({ project, judge }, { subject: "hunk", applies: { when: "^DROP" } });
  project.commit("Add", { "a.sql": "DROP a;\nSELECT 1;\nDROP b;\n" });
  project.stage({
    "a.sql": "DROP a;\nSELECT 2;\n",
    "b.sql": "SELECT 1;\nDROP c;\n",
    "yarn.lock": "DROP d\n",
    "a.png": Buffer.from([0, 1]),
  });
  expect(await project.json("check", "--hook", "pre-commit")).toMatchObject({
    results: [{ path: "b.sql", line: 1, endLine: 2, verdict: "fail" }],
    skipped: [{ path: "yarn.lock", reason: "generated" }],
  });
  expect(await placesOf(project, "a.sql")).toEqual(["a.sql:1 fail"]);
  expect((await project.json("try", "r", "HEAD")).results).toMatchObject([{ place: "a.sql:1" }]);
});

test("a whole message is judged in the hook, and each of a branch's", async ({ project, judge }) => {
  await liveWith({ project, judge }, { subject: "message" });
  project.git("branch", "base");
  project.commit("wip", { a: "a" });
  project.commit("fixup! wip", { a: "b" });
  await project.rubric("install", "git");
  project.stage({ b: "b" });
  expect(await gitCommit(project, "Fix\n\nNo reason.")).toMatchObject({
    code: 1,
    text: expect.stringContaining("(message)  0.100  FAIL  Fix"),
  });
  expect((await gitCommit(project, "Fix\n\nBecause of assert_text.")).code).toBe(0);
  expect(judge.requests.at(-1).body.state).toEqual({ message: "Fix\n\nBecause of assert_text.", files: "b" });
  expect((await project.json("check", "--base", "base")).results).toMatchObject([
    { headline: "wip", verdict: "fail" },
    { headline: "Fix", verdict: "pass" },
  ]);
  expect((await project.json("try", "r", "HEAD")).results).toMatchObject([{ verdict: "pass" }]);
});

test.for([
  [{ subject: "node" }, /rubric.yaml.*select is missing/],
  [{ subject: "node", select: "cach" }, /select must be one of catch.*Did you mean "catch"/],
  [{ subject: "file", select: "catch" }, /select is only for "subject: node"/],
  [
    { applies: { when: "(?<=a)b" } },
    /rubric.yaml:\d+.*applies.when is not a regular expression that RE2 can read/,
  ],
])("a draft with %j is refused with the fix", async ([fields, message], { project }) => {
  project.writeRubric("r", fields);
  expect(await project.rubric("report", "r")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
