import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const daysUntil = (date) => Math.round((Date.parse(date) - Date.now()) / 86_400_000);

test("a diff shows the wording, the threshold and the verdicts that flip", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.writeRubric("ui", { variants: [{ id: "first", statement: "Another." }] });
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.05");
  expect(await project.json("versions", "ui", "--diff", "1", "v2")).toMatchObject({
    wording: ["-  The test asserts visible text.", "+  Another."],
    settings: [{ name: "Passes", from: "at 0.500 or more", to: "at 0.050 or more" }],
    shared: 4,
    flips: [
      { id: "c1", fixed: false },
      { id: "c3", fixed: false },
    ],
  });
  expect((await project.rubric("versions", "ui")).stdout).toMatch(/v2 +enforce.*\nv1/);
});

test("a preview judges each recent commit, whatever the mode, and logs nothing", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", {}, ["--mode", "shadow"]);
  project.commit("Thin", { "a_test.rb": testFile(thinTest("goes")) });
  project.commit("Docs", { "README.md": "Hello" });
  project.commit("Good", { "a_test.rb": testFile(thinTest("goes"), goodTest("shows")) });
  const { commits } = await project.json("preview", "ui");
  expect(commits.map(({ title, verdict }) => [title, verdict])).toEqual([
    ["Good", "pass"],
    ["Docs", null],
    ["Thin", "fail"],
  ]);
  expect((await project.rubric("preview", "ui", "--commits", "2")).stdout).toBe(
    "v1 applies to 1 of the last 2 commits: 1 passed.\n",
  );
  expect(project.has(".rubric/checks.jsonl")).toBe(false);
});

test("a merge rubric's release runs for 90 days, which a change of mode does not extend", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", { role: "merge" });
  expect(Math.abs(daysUntil((await project.json("release", "ui")).expires) - 90)).toBeLessThanOrEqual(1);
  await project.rubric("release", "ui", "--expires", "2020-01-01");
  expect(await project.json("release", "ui", "--mode", "warn")).toMatchObject({
    expires: "2020-01-01",
    stderr: expect.stringContaining("expired"),
  });
  expect(daysUntil((await project.json("release", "ui", "--renew")).expires)).toBeGreaterThan(88);

  await project.rubric("release", "ui", "--expires", "2020-01-01");
  await project.rubric("publish", "ui", "--variant", "first");
  expect(await project.json("versions", "ui")).toMatchObject({ expired: false, release: { version: 2 } });
});

test("a diff holds the disputed case that the next version fixed", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.stage({ "a_test.rb": testFile(thinTest("goes")) });
  await project.rubric("check");
  const dispute = await project.json("dispute", "--why", "The path is the point.");
  expect(await project.rubric("disputes", "--confirm", dispute.case)).toMatchObject({ code: 0 });
  project.writeRubric("ui", { variants: [{ id: "first", statement: "Another." }] });
  const { score } = judge;
  judge.score = (state) => (state.path ? 0.8 : score(state));
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.5");
  const diff = (...ends) => project.json("versions", "ui", "--diff", ...ends);
  expect(await diff("1", "2")).toMatchObject({ shared: 5, flips: [{ from: 0.1, to: 0.8, fixed: true }] });
  expect(await diff("2", "1")).toMatchObject({ unshared: 0, flips: [{ fixed: false }] });
});

test("a repeated version is called one, and a damaged old one hides no other", async ({ project, judge }) => {
  await goLive({ project, judge });
  const { warnings } = await project.json("publish", "ui", "--variant", "first");
  expect(warnings).toContainEqual(expect.stringContaining("Nothing has changed since v1"));
  const file = "rubrics/ui/versions/v1.json";
  project.write({ [file]: project.read(file).replace("visible", "hidden") });
  const error = expect.stringContaining(`${file} does not match its hash`);
  expect(await project.json("versions", "ui")).toMatchObject({
    code: 2,
    versions: [{ version: 2 }],
    damaged: [{ version: 1, error }],
  });
  expect((await project.json("doctor")).findings).toContainEqual(
    expect.objectContaining({ check: "version", status: "warn", detail: error }),
  );
});
