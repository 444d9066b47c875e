import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";

const MERGE = { role: "merge", subject: "change" };

test("risk gives gates, then one number, and no score outweighs a gate", async ({ project, judge }) => {
  project.commit("Start");
  expect(await project.json("risk", "HEAD")).toMatchObject({ code: 0, safe: null, eligible: false });
  await goLive({ project, judge }, "merge", { ...MERGE, gates: [{ kind: "paths", forbid: ["db/**"] }] });
  judge.score = () => 0.527;
  project.commit("Write docs (#7)", { "a.md": "a\n" });
  expect((await project.rubric("risk", "7")).stdout).toMatch(
    /^gate paths {2}pass.*\nsafe 0.527\neligible\n$/,
  );
  expect(project.has(".rubric/checks.jsonl")).toBe(false);

  project.stage({ "db/a.rb": "a\n" });
  expect(await project.json("risk", "--exit-code")).toMatchObject({
    code: 1,
    safe: 0.527,
    eligible: false,
    gates: [{ kind: "paths", status: "fail" }],
    reasons: ["Gate paths failed: Touches db/a.rb."],
  });
  expect(project.lines(".rubric/checks.jsonl").map(({ trigger }) => trigger)).toEqual(["risk", "risk"]);
  await project.rubric("release", "merge", "--expires", "2020-01-01");
  expect(await project.json("risk", "7")).toMatchObject({
    eligible: false,
    reasons: [expect.stringContaining("expired")],
  });
});

test("higher is safer either way, all rubrics must agree, and no score is not eligible", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "safe", MERGE);
  await goLive({ project, judge }, "risky", { ...MERGE, passWhen: false });
  project.git("add", "rubrics");
  const base = project.commit("Publish");
  project.git("rm", "-rq", "rubrics/risky");
  project.commit("Drop one", { "a.txt": "a" });
  judge.score = () => 0.7;
  expect(await project.json("risk", "HEAD")).toMatchObject({ safe: 0.7, eligible: true });
  expect(await project.json("risk", "--base", base)).toMatchObject({
    safe: 0.3,
    eligible: false,
    reasons: ["risky gives safe 0.300, and needs 0.500."],
  });
  judge.intercept = () => ({ status: 401 });
  project.stage({ "a.md": "a\n" });
  expect(await project.json("risk")).toMatchObject({ safe: null, eligible: false });
});

test("gates measure imported PRs as they measure commits", async ({ project, judge: _judge }) => {
  project.commit("Start", { "db/a.rb": "a\n" });
  project.commit("Small (#1)", { "a.md": "a\n" });
  project.commit("Large (#2)", { "b.md": "b\n".repeat(9) });
  project.commit("Picture (#3)", { "c.png": "\0" });
  project.git("mv", "db/a.rb", "a.rb");
  project.commit("Move (#4)");
  const gates = [
    { kind: "budget", maxChangedLines: 5 },
    { kind: "paths", forbid: ["db/**"] },
  ];
  project.writeRubric("g", { ...MERGE, variants: [], gates });
  await project.rubric("import", "prs", "--set", "g");
  const history = await project.json("gates", "g");
  expect(history.gates).toMatchObject([{ stops: { count: 2 }, unknown: 1 }, { stops: { count: 1 } }]);
  expect(history.shares).toMatchObject([{ eligible: { count: 1, of: 4 } }]);
  const tried = await project.json("try", "g", "1", "2", "3", "4");
  expect(tried.gates.map(({ status }) => status).join(" ")).toBe(
    "pass pass fail pass unknown pass pass fail",
  );

  expect(await project.json("run", "g")).toMatchObject({ code: 0, requests: 0 });
  expect(await project.json("report", "g")).toMatchObject({ variants: [], shares: history.shares });
  await project.rubric("publish", "g");
  expect(await project.json("risk", "1")).toMatchObject({ safe: null, eligible: false });
});

test("the lint template is fitted to each linter that the repository has", async ({ project }) => {
  expect((await project.rubric("init", "none", "--template", "lint")).stderr).toContain("No linter");
  project.commit("Add", { ".rubocop.yml": "", "ruff.toml": "" });
  const { gates, file } = await project.json("init", "--template", "lint");
  expect(gates).toEqual([expect.stringMatching(/^rubocop /), expect.stringMatching(/^ruff check /)]);
  expect(project.read(file)).toContain("# An argument list");
});
