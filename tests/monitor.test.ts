import { expect } from "vitest";
import { checkLog } from "./support/check-log";
import { goLive, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const LOG = ".rubric/checks.jsonl";
const EVENTS = "rubrics/ui/events.jsonl";
const HELPER = testFile(goodTest("lists staff").replace("assert_text", "have_section"));

test("each rejection shows what became of it", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.commit("Start");
  const names = ["fixed", "committed", "disputed", "abandoned", "open"];
  project.stage(Object.fromEntries(names.map((name) => [`${name}.rb`, testFile(thinTest(name))])));
  await project.rubric("check");
  project.stage({ "fixed.rb": testFile(goodTest("fixed")) });
  project.git("rm", "-qf", "abandoned.rb");
  await project.rubric("check");
  project.git("commit", "-qm", "Anyway", "committed.rb");
  await project.rubric("dispute", "disputed.rb:3", "--why", "It is a redirect test.");

  const { rejections } = await project.json("rejections");
  expect(Object.fromEntries(rejections.map(({ path, outcome }) => [path, outcome]))).toEqual(
    Object.fromEntries(names.map((name) => [`${name}.rb`, name])),
  );
  expect(rejections.find(({ outcome }) => outcome === "committed")).toMatchObject({
    commit: project.git("rev-parse", "HEAD"),
    bounces: [expect.any(String), expect.any(String)],
  });
  const { stdout } = await project.rubric("rejections", "ui");
  expect(stdout.split("Assert what a person sees.")).toHaveLength(2);
  expect(stdout).toContain("open.rb:2");

  const kept = await project.json("keep", rejections.find(({ outcome }) => outcome === "open").id, "fail");
  expect((await project.json("cases", "ui", "--label", "fail", "--origin", "check")).cases).toMatchObject([
    { id: kept.case, source: "person", state: { path: "open.rb" } },
  ]);
});

test("a deleted comment counts as fixed, and a change that lands as committed anyway", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "comments", { subject: "comment" });
  await goLive({ project, judge }, "changes", { subject: "change" });
  project.commit("Start");
  project.stage({ "a.rb": "# Add one\nx += 1\n" });
  await project.rubric("check");
  project.stage({ "a.rb": "x += 1\n" });
  await project.rubric("check");
  project.commit("Add one");
  const outcomes = async (rubric) =>
    (await project.json("rejections", rubric)).rejections.map(({ outcome }) => outcome);
  expect([await outcomes("comments"), await outcomes("changes")]).toEqual([
    ["fixed"],
    ["committed", "abandoned"],
  ]);
});

test("a log from the Action is added once, and torn lines are counted", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.stage({ "a.rb": testFile(thinTest("goes")) });
  await project.rubric("check");
  project.write({ "action.jsonl": `{"torn\n${project.read(LOG)}`, [LOG]: '{"at":', "notes.txt": "hello" });
  expect((await project.json("add-log", "action.jsonl", "action.jsonl")).files).toMatchObject([
    { added: 1, unreadable: 1 },
    { added: 0, unchanged: 1 },
  ]);
  expect(await project.json("verdicts")).toMatchObject({
    verdicts: [{ path: "a.rb", verdict: "fail" }],
    unreadable: 1,
  });
  expect(await project.rubric("add-log", "notes.txt")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("no check log"),
  });
});

test("a dispute needs its why, lets nothing through, counts only once confirmed, and is flagged when it stalls", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.stage({ "a.rb": HELPER });
  await project.rubric("check");
  expect(await project.rubric("dispute", "--why", " ")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("needs the why"),
  });
  const dispute = await project.json("dispute", "ui", "--why", "have_section checks a heading");
  expect(dispute).toMatchObject({
    stage: "recorded",
    stalled: false,
    proposal: { side: "trueWhen", line: "have_section checks a heading" },
  });
  expect((await project.rubric("check")).code).toBe(1);
  const stored = async () => (await project.json("cases", "ui", "--origin", "check")).cases;
  expect(await stored()).toMatchObject([{ label: null, suggested: "pass", split: "tune", pinned: false }]);

  project.write({ [EVENTS]: project.read(EVENTS).replace(dispute.at, "2020-01-01T00:00:00.000Z") });
  expect((await project.rubric("disputes")).stdout).toContain("STALLED");
  expect((await project.json("disputes", "--overrule", dispute.case)).disputes).toMatchObject([
    { overruled: true, stalled: false },
  ]);
  await project.rubric("label", "ui", dispute.case, "pass");
  expect(await stored()).toMatchObject([
    { label: "pass", pinned: true, note: "have_section checks a heading" },
  ]);
  expect((await project.json("rejections")).rejections).toEqual([]);

  await project.rubric("run", "ui");
  expect(
    (await project.json("publish", "ui", "--variant", "first", "--threshold", "0.5")).objections,
  ).toEqual([expect.stringContaining("pinned")]);
  expect(await project.json("disputes", "--adopt", dispute.case)).toMatchObject({
    variant: "first-2",
    disputes: [{ stage: "drafted" }],
  });
});

test("a risky PR that scored safe is disputed by its number", async ({ project, judge }) => {
  await goLive({ project, judge }, "ui", { role: "merge", subject: "change" });
  project.commit("Start");
  project.commit("Change the fee (#12)", { "fee.rb": "assert_text" });
  expect(await project.json("dispute", "12", "--why", "Fees need a reader.")).toMatchObject({
    label: "fail",
    score: 0.9,
    proposal: { side: "falseWhen" },
  });
});

test("an unclear target lists the choices", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.stage({ "a.rb": testFile(thinTest("one"), thinTest("two")) });
  await project.rubric("check");
  expect((await project.rubric("dispute", "a.rb", "--why", "x")).stderr).toMatch(
    /Several verdicts[\s\S]*a.rb:2[\s\S]*a.rb:7/,
  );
  expect((await project.rubric("dispute", "b.rb", "--why", "x")).stderr).toContain("No verdict is known");
});

test("two gates of one kind are told apart, each with its own repair", async ({ project }) => {
  const gates = ["db", "config"].map((name) => ({
    kind: "paths",
    forbid: [`${name}/**`],
    repair: `Leave ${name}.`,
  }));
  project.writeRubric("fence", { subject: "change", variants: [], gates });
  await project.rubric("publish", "fence");
  project.stage({ "db/a": "", "config/a": "" });
  await project.rubric("check");
  project.git("rm", "-qf", "db/a");
  await project.rubric("check");
  expect((await project.json("rejections")).rejections).toMatchObject([
    { repair: "Leave config.", headline: "Touches config/a." },
    { repair: "Leave db.", outcome: "fixed" },
  ]);
});

test("a pull request is fixed by its own later run, and not by another on the same base", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const run = (pr, base, verdict) => {
    const gate = { kind: "budget", index: 0, status: verdict };
    return { name: `PR ${pr}`, pr, base, verdict, gate, scope: "branch", path: null, state: undefined };
  };
  project.write({
    [LOG]: checkLog([run(1, "aa", "fail"), run(2, "aa", "fail"), run(3, "aa", "pass"), run(2, "bb", "pass")]),
  });
  expect((await project.json("rejections", "--days", "30")).rejections).toMatchObject([
    { headline: "PR 2", outcome: "fixed" },
    { headline: "PR 1", outcome: "abandoned" },
  ]);
});

test("a verdict of a version that is not on this branch is listed, and cannot be disputed", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.write({ [LOG]: checkLog([{ name: "cart", version: 2, verdict: "fail" }]) });
  expect(await project.rubric("rejections", "--days", "30")).toMatchObject({
    code: 0,
    stdout: expect.stringContaining("cart.rb:1"),
  });
  expect((await project.rubric("dispute", "--why", "x")).stderr).toContain("v2, which is not on this branch");
});
