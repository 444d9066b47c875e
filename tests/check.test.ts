import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";
import { never } from "./support/loopback";
import { goodTest, testFile, thinTest } from "./support/project";

const FILE = "test/cart_test.rb";
const GOOD = testFile(goodTest("shows"));
const THIN = testFile(thinTest("goes"));

test("a thin test is rejected with its score and the repair message, once and unchanged", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.stage({ [FILE]: testFile(thinTest("goes"), goodTest("shows"), thinTest("returns")) });
  const { code, stdout } = await project.rubric("check");
  expect(code).toBe(1);
  expect(stdout).toContain(`${FILE}:2  0.100  FAIL`);
  expect(stdout.split("\nAssert what a person sees.\n")).toHaveLength(2);
  expect(project.lines(".rubric/checks.jsonl").map(({ verdict }) => verdict)).toEqual([
    "fail",
    "pass",
    "fail",
  ]);
  expect(project.git("status", "--short")).not.toContain(".rubric");
});

test("staged work is read from the index, and named files from the disk", async ({ project, judge }) => {
  await goLive({ project, judge });
  const codes = async () => [
    (await project.rubric("check")).code,
    (await project.rubric("check", FILE)).code,
  ];
  project.stage({ [FILE]: THIN });
  project.write({ [FILE]: GOOD });
  expect(await codes()).toEqual([1, 0]);
  project.stage({ [FILE]: GOOD });
  project.write({ [FILE]: THIN });
  expect(await codes()).toEqual([0, 1]);
  expect(judge.requests).toHaveLength(2);
});

test("only subjects that the change touches are judged, and removing a line is a touch", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const before = testFile(thinTest("old"), goodTest("shows"));
  project.commit("Add tests", { [FILE]: before });
  project.stage({ [FILE]: before.replace("Your cart", "Your basket") });
  expect(await project.json("check")).toMatchObject({
    code: 0,
    results: [{ rubric: "ui", version: 1, path: FILE, line: 7, verdict: "pass" }],
  });
  project.stage({ [FILE]: before.replace(/ +assert_text.*\n/, "") });
  expect(await project.json("check")).toMatchObject({ code: 1, results: [{ line: 7, verdict: "fail" }] });
});

test("check obeys the live version and not the draft", async ({ project, judge }) => {
  await goLive({ project, judge }, "ui", { applies: { include: ["test/**"], exclude: ["test/legacy/**"] } });
  project.write({ "rubrics/ui/rubric.yaml": "not: [a rubric" });
  project.stage({ [FILE]: THIN, "test/legacy/old_test.rb": THIN, "lib/other_test.rb": THIN });
  expect(await project.json("check")).toMatchObject({ code: 1, results: [{ path: FILE }] });
});

test("with passWhen false a low score passes", async ({ project, judge }) => {
  await goLive({ project, judge }, "ui", { passWhen: false });
  project.stage({ [FILE]: testFile(thinTest("goes"), goodTest("shows")) });
  expect((await project.json("check")).results.map(({ verdict }) => verdict)).toEqual(["pass", "fail"]);
});

test.for([
  [["--mode", "warn"], true],
  [["--mode", "shadow"], false],
  [["--expires", "2020-01-01"], false],
])("a release with %s lets a failure through and logs it", async ([flags, isPrinted], { project, judge }) => {
  await goLive({ project, judge });
  await project.rubric("release", "ui", ...flags);
  project.stage({ [FILE]: THIN });
  const { code, stdout } = await project.rubric("check");
  expect([code, stdout.includes("FAIL")]).toEqual([0, isPrinted]);
  expect(project.lines(".rubric/checks.jsonl")).toMatchObject([{ verdict: "fail" }]);
});

test.for([
  ["silent", ({ judge }) => Object.assign(judge, { intercept: never }), "within 2 s"],
  ["offline", ({ judge }) => judge.close(), "Cannot reach"],
  [
    "without its key",
    ({ project, judge }) => project.writeJudge({ ...judge.settings, apiKeyEnv: "NO_SUCH_KEY" }),
    "NO_SUCH_KEY",
  ],
])(
  "a judge that is %s gives a loud unchecked, then the release's policy",
  async ([, spoil, why], { project, judge }) => {
    await goLive({ project, judge });
    spoil({ project, judge });
    project.stage({ [FILE]: GOOD });
    const { code, stdout } = await project.rubric("check", "--timeout", "2");
    expect(code).toBe(0);
    expect(stdout).toContain("NOT CHECKED");
    expect(stdout).toContain(why);
    await project.rubric("release", "ui", "--unchecked", "block");
    expect(await project.json("check", "--timeout", "0.2")).toMatchObject({
      code: 3,
      results: [{ verdict: "unchecked", score: null }],
    });
  },
);

test("a version that was edited is refused", async ({ project, judge }) => {
  await goLive({ project, judge });
  const file = "rubrics/ui/versions/v1.json";
  project.write({ [file]: project.read(file).replace('"threshold": 0.5', '"threshold": 0') });
  expect(await project.json("check")).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining(`${file} does not match its hash`) },
  });
});

test("another model than the calibrated one gets a warning", async ({ project, judge }) => {
  await goLive({ project, judge });
  judge.model = "scripted-2";
  project.stage({ [FILE]: GOOD });
  expect((await project.rubric("check")).stderr).toContain(
    "calibrated on scripted-1, but scripted-2 answered",
  );
});

test("the cut of a long subject shows beside its score", async ({ project, judge }) => {
  project.writeJudge({ ...judge.settings, maxStateChars: 300 });
  await goLive({ project, judge });
  project.stage({ [FILE]: GOOD.replace("    visit", `${"    click_on 'Next'\n".repeat(50)}    visit`) });
  expect((await project.rubric("check")).stdout).toMatch(/0\.900 {2}pass.*cut: the judge read \d+ of/);
});

test("a judge that is missing from judges.yaml stops a commit only under enforce", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.write({ "rubrics/judges.yaml": "" });
  project.stage({ "a_test.rb": testFile(thinTest("goes")) });
  expect((await project.rubric("check")).code).toBe(2);
  await project.rubric("release", "ui", "--mode", "shadow");
  expect(await project.json("check")).toMatchObject({
    code: 0,
    results: [{ verdict: "unchecked", error: expect.stringContaining('called "scripted"') }],
  });
});

test("--worktree takes a title", async ({ project, judge }) => {
  await goLive({ project, judge }, "ui", { subject: "change" });
  project.write({ "cart.rb": "total" });
  await project.rubric("check", "--worktree", "--title", "Add a cart");
  expect(judge.requests[0].body.state.title).toBe("Add a cart");
});
