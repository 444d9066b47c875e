import { expect } from "vitest";
import { commitCatches, labelRounds, startRule, truthOf } from "./support/catches";
import { test } from "./support/fixtures";
import { mixedCases } from "./support/project";
import { appOn } from "./support/routes";

test("the queue finds rare bad cases, and figures on what it chose say so", async ({ project, judge }) => {
  judge.score = ({ code }) => (truthOf(code) === "pass" ? 0.9 : 0.1);
  commitCatches(project, 300, 10);
  await startRule(project);
  const served = await labelRounds(project, 6, "--model", "agent-1");
  expect(new Set(served.map(({ id }) => id)).size).toBe(60);
  expect(served.map(({ split }) => split)).toEqual(
    served.map((_, at) => (at % 3 === 2 ? "holdout" : "tune")),
  );
  // Chance would give four.
  expect(
    served.filter(({ split, state }) => split === "tune" && truthOf(state.code) === "fail").length,
  ).toBeGreaterThan(12);

  const chosen = served.filter(({ reason }) => reason !== "random").map(({ id }) => id);
  const events = project.lines("labeled-sets/errors/labels.jsonl");
  expect(events.flatMap((event) => (event.chosenByScore ? event.case : [])).sort()).toEqual(chosen.sort());
  await project.rubric("run", "errors");
  const { stdout } = await project.rubric("report", "errors");
  expect(stdout).toContain(`${chosen.length} cases were chosen by score`);
  expect(stdout).toContain("40 labelled cases (40 model-labelled)");
  expect(stdout).toContain("placed the threshold, so only the holdout can promise");

  const progress = await appOn(project)("GET", "rubrics/[name]/progress", {
    name: "errors",
    query: { labelling: 1 },
  });
  expect(progress.body).toMatchObject({
    next: "publish",
    scarcity: null,
    learning: expect.stringContaining("stopped helping"),
  });
});

test("a model's label is marked, goes last, and is only a suggestion under another source", async ({
  project,
}) => {
  const [good, bad] = mixedCases(2);
  project.writeSet("ui", [
    { code: good.code },
    { ...bad, label: "pass", source: "history" },
    { code: "visit" },
  ]);
  const given = await project.json("label", "ui", "c0", "c1", "fail", "--model", "agent-1");
  expect(given).toMatchObject({
    outranked: 1,
    cases: [
      { label: "fail", source: "model", suggested: null },
      { label: "pass", source: "history", suggested: "fail" },
    ],
  });
  expect(project.lines("labeled-sets/ui/labels.jsonl").at(-1)).toMatchObject({
    source: "model",
    by: "agent-1",
  });
  expect((await project.json("cases", "ui", "--queue")).cases.map(({ id }) => id)).toEqual([
    "c2",
    "c1",
    "c0",
  ]);

  await project.rubric("label", "ui", "c0", "pass");
  const again = await project.json("label", "ui", "c0", "fail", "--model", "agent-1");
  expect(again).toMatchObject({ label: "pass", source: "person", outranked: 1 });
  for (const flags of [
    ["--matches", "visit"],
    ["c2", "--pin"],
  ])
    expect(await project.rubric("label", "ui", ...flags, "fail", "--model", "agent-1")).toMatchObject({
      code: 2,
    });
});

test("thirty labels with no offender are named, and an edited case is a mutant of its group", async ({
  project,
}) => {
  commitCatches(project, 60);
  await startRule(project);
  const app = appOn(project);
  const scarcity = async () =>
    (await app("GET", "rubrics/[name]/progress", { name: "errors" })).body.scarcity;
  await labelRounds(project, 2);
  expect(await scarcity()).toBeNull();
  await labelRounds(project, 1);
  expect(await scarcity()).toContain("30 labels and no bad case");

  const [original] = (await project.json("cases", "errors", "--label", "none", "--split", "holdout")).cases;
  const edit = (text) =>
    app("POST", "sets/[name]/edited", { name: "errors", body: { case: original.id, text } });
  expect(await edit(`${original.state.code}\n`)).toMatchObject({ status: 400 });
  expect((await edit("catch (error) {}")).body).toMatchObject({ id: original.id, label: "pass" });
  expect(await edit("catch (error) {}")).toMatchObject({ status: 409 });
  expect((await project.json("cases", "errors", "--label", "fail")).cases).toMatchObject([
    { synthetic: true, group: original.group, split: "holdout", origin: { original: original.id } },
  ]);
});
