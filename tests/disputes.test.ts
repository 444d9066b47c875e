import { expect } from "vitest";
import { readDisputes } from "@/lib/monitor/disputes/disputes";
import { readRejections } from "@/lib/monitor/verdicts/rejections";
import { goLive, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const outcomes = async (project) => (await readRejections(project.root, "ui")).map(({ outcome }) => outcome);

async function disputeThinTest(project) {
  project.stage({ "a.rb": testFile(thinTest("banner")) });
  await project.rubric("check");
  return project.json("dispute", "--why", "It is a redirect test.");
}

test("a gate cannot be disputed, and no older rejection is disputed in its place", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", { gates: [{ kind: "paths", forbid: ["db/**"] }] });
  project.stage({ "a.rb": testFile(thinTest("goes")) });
  await project.rubric("check");
  project.git("reset", "-q");
  project.stage({ "db/add.rb": "a\n" });
  await project.rubric("check");
  for (const target of [[], ["db/add.rb"]]) {
    expect(await project.rubric("dispute", ...target, "--why", "x")).toMatchObject({
      code: 2,
      stderr: expect.stringMatching(/A gate cannot be disputed.*Touches db\/add\.rb/),
    });
  }
  expect(await readDisputes(project.root, "ui")).toEqual([]);
});

test("a withdrawn dispute leaves no label, pin or offer, and can be made again", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const stored = async () => (await project.json("cases", "ui", "--origin", "check")).cases;
  for (const isConfirmed of [false, true]) {
    const dispute = await disputeThinTest(project);
    expect([dispute.stage, await outcomes(project)]).toEqual(["recorded", ["disputed"]]);
    if (isConfirmed) await project.rubric("disputes", "--confirm", dispute.case);
    expect(await project.json("disputes", "--withdraw", dispute.case)).toMatchObject({
      disputes: [],
      withdrawn: dispute.case,
    });
    expect(await outcomes(project)).toEqual(["open"]);
    expect(await stored()).toMatchObject([{ label: null, suggested: null, pinned: false, split: "tune" }]);
  }
});

test("a rejection that is repaired after its dispute was overruled is fixed", async ({ project, judge }) => {
  await goLive({ project, judge });
  await project.rubric("disputes", "--overrule", (await disputeThinTest(project)).case);
  project.stage({ "a.rb": testFile(goodTest("banner")) });
  await project.rubric("check");
  project.commit("Repair");
  expect(await outcomes(project)).toEqual(["fixed"]);
  expect((await project.json("scoreboard")).scoreboards[0].weeks.at(-1).total).toMatchObject({
    addressed: { count: 1, of: 1 },
    disputed: { count: 1, of: 1 },
  });
});

test("a rollback names the pinned case that it breaks, and a damaged old version hides no dispute", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const dispute = await disputeThinTest(project);
  await project.rubric("disputes", "--confirm", dispute.case);
  await project.rubric("run", "ui");
  await project.rubric("publish", "ui", "--variant", "first", "--threshold", "0.05");
  await project.rubric("check");
  const settled = [{ stage: "seen", publishedIn: 2, undoneBy: null }];
  expect(await readDisputes(project.root, "ui")).toMatchObject(settled);

  expect(await project.rubric("release", "ui", "--version", "1")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining(`v1 gets 1 pinned case wrong: ${dispute.case} (a.rb:2).`),
  });
  expect(await readDisputes(project.root, "ui")).toMatchObject([
    { stage: "confirmed", publishedIn: null, undoneBy: 1, next: expect.stringContaining("v1 is live now") },
  ]);
  expect((await project.rubric("release", "ui", "--version", "2")).stderr).toBe("");

  const first = "rubrics/ui/versions/v1.json";
  project.write({ [first]: project.read(first).replace("visible", "hidden") });
  expect(await project.json("disputes")).toMatchObject({ code: 0, disputes: settled });
  expect(await project.json("scoreboard")).toMatchObject({
    code: 0,
    scoreboards: [{ weeks: [{ total: { checks: 2 } }] }],
  });
  expect((await project.json("rejections")).code).toBe(0);
});

test("withdrawing a dispute leaves the label, note and pin of a teammate who confirmed it", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const dispute = await disputeThinTest(project);
  await project.rubric("disputes", "--confirm", dispute.case);
  project.git("config", "user.name", "Teammate");
  expect(await project.json("disputes", "--withdraw", dispute.case)).toMatchObject({ code: 0, disputes: [] });
  expect((await project.json("cases", "ui", "--origin", "check")).cases).toMatchObject([
    { label: "pass", pinned: true },
  ]);
});
