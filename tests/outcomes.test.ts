import { expect } from "vitest";
import { readScoreboard } from "@/lib/monitor/scoreboard/read-scoreboard";
import { describeOutcome } from "@/lib/monitor/verdicts/outcomes";
import { readLog } from "@/lib/monitor/verdicts/read-log";
import { readRejections } from "@/lib/monitor/verdicts/rejections";
import { readVerdictsView } from "@/lib/monitor/verdicts/verdicts-view";
import { goLive, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const LOG = ".rubric/checks.jsonl";
const MERGE = { role: "merge", subject: "change", gates: [{ kind: "paths", forbid: ["secret/**"] }] };

const outcomes = async (project) => (await readRejections(project.root, "ui")).map(describeOutcome);
const thisWeek = async (project) => (await readScoreboard(project.root, "ui", 1)).weeks[0].total;
const preCommit = (project) => project.rubric("check", "--hook", "pre-commit");

async function commitThroughHooks(project, message, files) {
  project.stage(files);
  project.write({ ".git/MESSAGE": message });
  expect((await preCommit(project)).code).toBe(0);
  expect((await project.rubric("check", "--hook", "commit-msg", ".git/MESSAGE")).code).toBe(0);
  return project.commit(message);
}

async function publishGates(project, ...gates) {
  project.writeRubric("ui", { subject: "change", variants: [], gates });
  await project.rubric("publish", "ui");
  project.commit("Start");
}

/** Leaves only what the first release logged. */
function asOldLog(project) {
  const lines = project
    .lines(LOG)
    .map(({ hook, commit, change, kind, subjectKey, stopped, files, ...line }) => line);
  project.write({ [LOG]: lines.map((line) => `${JSON.stringify(line)}\n`).join("") });
}

test("another change's pass does not fix a gate, and forcing the first one in shows", async ({ project }) => {
  await publishGates(project, { kind: "paths", forbid: ["db/**"] });
  for (const name of ["db/other.rb", "db/add.rb"]) {
    project.stage({ [name]: name });
    expect((await preCommit(project)).code).toBe(1);
    project.git("reset", "-q");
  }
  await commitThroughHooks(project, "Write", { "README.md": "a\n" });
  expect(await outcomes(project)).toEqual(["abandoned", "abandoned"]);

  const commit = project.commit("Force", { "db/add.rb": "db/add.rb" });
  expect(await readRejections(project.root, "ui")).toMatchObject([
    { path: "db/add.rb", outcome: "committed", commit, times: 1 },
    { path: "db/other.rb", outcome: "abandoned" },
  ]);
  expect((await thisWeek(project)).addressed).toMatchObject({ count: 0, of: 2 });
  asOldLog(project);
  expect(await outcomes(project)).toEqual(["committed anyway"]);
});

test("a change that was cut down is fixed, and one that was edited and never checked again is unknown", async ({
  project,
}) => {
  await publishGates(project, { kind: "budget", maxChangedLines: 2 });
  project.stage({ "a.md": "a\n".repeat(9) });
  await preCommit(project);
  await commitThroughHooks(project, "Less", { "a.md": "a\n" });
  project.stage({ "b.md": "b\n".repeat(9) });
  await preCommit(project);
  project.commit("Unchecked", { "b.md": "b\n".repeat(8) });
  expect(await outcomes(project)).toEqual(["unknown", "fixed"]);
  expect((await thisWeek(project)).addressed).toMatchObject({ count: 1, of: 1 });
});

test("a second, good test of the same name repairs nothing until the first is gone", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.commit("Start");
  project.stage({ "a.rb": testFile(thinTest("opens")) });
  await preCommit(project);
  project.commit("Force");
  await commitThroughHooks(project, "Add", { "a.rb": testFile(thinTest("opens"), goodTest("opens")) });
  expect(await outcomes(project)).toEqual(["committed anyway"]);
  await commitThroughHooks(project, "Repair", { "a.rb": testFile(goodTest("opens").replace("Your", "My")) });
  expect(await outcomes(project)).toEqual(["fixed"]);
});

test("an unrelated change on the same base does not fix a rejected one", async ({ project, judge }) => {
  await goLive({ project, judge }, "ui", { subject: "change" });
  project.commit("Start");
  project.stage({ "a.rb": "risky\n" });
  await project.rubric("check");
  project.git("reset", "-q");
  await commitThroughHooks(project, "Other", { "b.rb": "assert_text\n" });
  expect(await outcomes(project)).toEqual(["abandoned"]);
});

test("code that a later version passes, or that shadow only logged, was not committed anyway", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.commit("Start");
  project.stage({ "a.rb": testFile(thinTest("banner")) });
  await preCommit(project);
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.05");
  await commitThroughHooks(project, "Banner", { "a.rb": testFile(thinTest("banner")) });
  await project.rubric("release", "ui", "--version", "1", "--mode", "shadow");
  await commitThroughHooks(project, "Thin", { "b.rb": testFile(thinTest("thin")) });

  expect((await project.rubric("verdicts")).stdout).toMatch(
    /committed; nobody was stopped +b\.rb.*passed under v2 +a\.rb/s,
  );
  expect((await project.json("rejections")).rejections).toMatchObject([{ path: "b.rb", effect: "logged" }]);
  expect((await thisWeek(project)).addressed.of).toBe(0);
});

test("a commit is one check of a merge rubric, which stops nobody, and an audit leaves out what failed its gate", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", MERGE);
  project.commit("Start");
  await commitThroughHooks(project, "Secret", { "secret/a.md": "assert_text\n" });
  await commitThroughHooks(project, "Plain", { "b.md": "assert_text\n" });
  await commitThroughHooks(project, "Risky", { "c.md": "risky\n" });

  for (const log of ["new", "old"]) {
    if (log === "old") asOldLog(project);
    expect(await outcomes(project)).toEqual(["committed, needing review", "committed, needing review"]);
    expect(await thisWeek(project)).toMatchObject({ checks: 3, addressed: { of: 0 } });
    const { file } = await project.json("audit", "draw", "ui");
    expect(project.lines(file).flatMap(({ passed, state }) => (passed ? state.title : []))).toEqual([
      "Plain",
    ]);
  }
});

test("looking at a past commit changes no record, and a very large change is found where it landed", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", MERGE);
  project.commit("Start");
  const commit = await commitThroughHooks(project, "Large", { "a.md": "a risky line\n".repeat(22_000) });
  project.commit("Later", { "b.md": "b\n" });
  const [log, week] = [project.read(LOG), await thisWeek(project)];
  expect(await project.json("risk", "HEAD~1")).toMatchObject({ eligible: false, safe: 0.1 });
  expect(project.read(LOG)).toBe(log);
  expect(await readRejections(project.root, "ui")).toMatchObject([
    { outcome: "committed", commit, times: 1 },
  ]);

  asOldLog(project);
  const look = { ...project.lines(LOG).at(-1), run: "look", trigger: "risk", scope: "commit" };
  project.write({ [LOG]: `${project.read(LOG)}${JSON.stringify(look)}\n` });
  expect(readLog(project.root)).toMatchObject({ verdicts: { length: 3 }, unreadable: 0 });
  expect(await readRejections(project.root, "ui")).toMatchObject([{ outcome: "unknown", times: 1 }]);
  expect(await thisWeek(project)).toEqual(week);
});

test("a gate that could not tell is listed as stopped", async ({ project }) => {
  await publishGates(project, { kind: "budget", maxChangedLines: 5 });
  project.stage({ "a.pdf": "\0" });
  expect((await preCommit(project)).code).toBe(1);
  expect(await readVerdictsView(project.root, "ui")).toMatchObject({
    rejections: [{ verdict: "unchecked", effect: "stopped", outcome: "open" }],
    others: [],
  });
  expect((await project.json("rejections")).rejections).toEqual([]);
  project.commit("Force");
  expect((await project.rubric("verdicts")).stdout).toMatch(/unchecked, stopped +committed anyway/);
  expect((await project.rubric("audit", "draw", "ui")).stderr).toContain("has only gates");
});

test("a gate's rejection of the very first commit is still open", async ({ project }) => {
  project.writeRubric("ui", {
    subject: "change",
    variants: [],
    gates: [{ kind: "paths", forbid: ["db/**"] }],
  });
  await project.rubric("publish", "ui");
  project.stage({ "db/add.rb": "a\n" });
  await preCommit(project);
  expect(await outcomes(project)).toEqual(["still open"]);
});

test("an outage is listed as stopped only where the release blocks", async ({ project, judge }) => {
  await goLive({ project, judge });
  judge.intercept = () => ({ status: 401 });
  project.stage({ "a.rb": testFile(goodTest("opens")) });
  await preCommit(project);
  await project.rubric("release", "ui", "--unchecked", "block");
  expect((await preCommit(project)).code).toBe(3);
  expect(await readVerdictsView(project.root, "ui")).toMatchObject({
    rejections: [{ verdict: "unchecked", effect: "stopped", times: 1 }],
    others: [{ verdict: "unchecked" }],
  });
  judge.intercept = () => undefined;
  await preCommit(project);
  expect(await outcomes(project)).toEqual(["passed on a later check"]);
});

test("a kind from a later release is not guessed from its fields", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.stage({ "a.rb": testFile(thinTest("opens")) });
  await preCommit(project);
  expect(await outcomes(project)).toEqual(["still open"]);
  project.write({ [LOG]: project.read(LOG).replace('"kind":"test"', '"kind":"paragraph"') });
  expect(await outcomes(project)).toEqual(["unknown"]);
});
