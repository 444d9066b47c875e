import { expect } from "vitest";
import { versionHash } from "@/lib/rubrics/versions";
import { goLive, test } from "./support/fixtures";
import { checkTests } from "./support/logged-checks";
import { mixedCases } from "./support/project";

const VERSION = "rubrics/ui/versions/v1.json";
const ids = (cases) => cases.map(({ id }) => id);

async function verify(project, ...flags) {
  const { code, rubrics, stderr } = await project.json("verify", ...flags);
  return { code, stderr, ...rubrics[0] };
}

function rescoring(judge, word, score) {
  const usual = judge.score;
  judge.score = (state) => (state.code.includes(word) ? score() : usual(state));
}

test("asks the version's own question each time, whatever the draft and the cache say", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.writeRubric("ui", { variants: [{ id: "first", statement: "Something else." }] });
  expect(await verify(project)).toMatchObject({ code: 0, status: "ok", rescored: 4 });
  expect(JSON.stringify(judge.requests[0].body)).toContain("asserts visible text");

  rescoring(judge, "page 2", () => 0.2);
  const found = await verify(project, "ui");
  expect(found).toMatchObject({ code: 1, flipped: [{ id: "c2", before: 0.9, now: 0.2 }] });
  expect((await project.rubric("verify")).stdout).toMatch(/c2 +pass +0.900 -> 0.200/);
});

test("a verdict that wavers within the noise is listed and does not fail", async ({ project, judge }) => {
  rescoring(judge, "page 2", () => 0.51);
  await goLive({ project, judge });
  const scores = [0.48, 0.52, 0.47, 0.49, 0.51];
  rescoring(judge, "page 2", () => scores.shift());
  expect(await verify(project)).toMatchObject({ code: 0, flipped: [], unsteady: [{ id: "c2" }] });
});

test("another model fails it, and a judge that cannot answer never passes", async ({ project, judge }) => {
  await goLive({ project, judge });
  judge.model = "scripted-2";
  expect(await verify(project)).toMatchObject({ code: 1, modelChanged: true, models: ["scripted-2"] });
  judge.model = "scripted-1";
  rescoring(judge, "page 2", () => null);
  expect(await verify(project)).toMatchObject({ code: 3, rescored: 3, unscored: [{ id: "c2" }] });
  judge.intercept = () => ({ status: 401 });
  expect(await verify(project)).toMatchObject({ code: 3, status: "unfinished", rescored: 0 });
});

test("pinned cases are checked, also those pinned after publishing", async ({ project, judge }) => {
  await goLive({ project, judge });
  const cases = [...mixedCases(4), { code: "have_section", label: "pass", pinned: true }];
  project.writeSet("ui", cases);
  expect(await verify(project)).toMatchObject({ code: 1, pinnedFailures: [{ id: "c4" }] });
  expect(await verify(project, "--offline")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("c4"),
  });
  project.writeSet("ui", cases.with(1, { ...cases[1], label: "pass", pinned: true }));
  expect(ids((await verify(project, "--offline")).pinnedFailures)).toEqual(["c1"]);
});

test("offline finds an edited version, counts that do not add up and lost cases, and asks nobody", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  expect((await verify(project, "--offline")).code).toBe(0);
  const text = project.read(VERSION);
  const edited = { ...JSON.parse(text), threshold: 0.95 };
  for (const [files, words] of [
    [{ [VERSION]: JSON.stringify(edited) }, "does not match its hash"],
    [
      { [VERSION]: JSON.stringify({ ...edited, hash: versionHash(edited) }) },
      "false rejections as 0, and its scores give 2",
    ],
    [{ [VERSION]: text, "labeled-sets/ui/cases.jsonl": "" }, "lack 4 cases"],
  ]) {
    project.write(files);
    const { code, problems } = await verify(project, "--offline");
    expect([code, problems[0]]).toEqual([1, expect.stringContaining(words)]);
  }
  expect(judge.requests).toEqual([]);
  expect((await project.rubric("verify", "iu")).code).toBe(2);
});

test("warns of a pile-up, counting each subject once", async ({ project, judge }) => {
  await goLive({ project, judge });
  rescoring(judge, "Your cart", () => 0.52);
  await checkTests(project, { good: 12 });
  await checkTests(project, { good: 12 });
  expect(await verify(project, "--offline")).toMatchObject({
    stderr: "",
    pileUp: { piled: false, live: { of: 12 } },
  });
  await checkTests(project, { good: 24 });
  expect(await verify(project, "--offline")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining("Scores pile up"),
  });
});

test("the real embedded model holds, and other weights are a changed model, not an outage", async ({
  project,
}) => {
  const wording = {
    statement: "The test asserts visible text.",
    trueWhen: ["assert_text"],
    falseWhen: ["assert_current_path"],
  };
  await goLive({ project, judge: { requests: [] } }, "ui", { variants: [{ id: "first", ...wording }] });
  expect(await verify(project)).toMatchObject({ code: 0, rescored: 4, unsteady: [] });
  const version = JSON.parse(project.read(VERSION));
  const present = version.judge.model;
  version.judge.model = "earlier-weights";
  project.write({ [VERSION]: JSON.stringify({ ...version, hash: versionHash(version) }) });
  expect(await verify(project)).toMatchObject({ code: 1, modelChanged: true, models: [present] });
});
