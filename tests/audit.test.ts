import { rmSync } from "node:fs";
import { expect } from "vitest";
import { answerSubject, finishAudit } from "@/lib/monitor/audit/answer";
import { readAuditView } from "@/lib/monitor/audit/audit-view";
import { goLive, test } from "./support/fixtures";
import { checkTests } from "./support/logged-checks";

const view = (project, as) => readAuditView(project.root, "ui", { as });

/** Calls thin tests bad, and the good ones that are named. */
function rate(project, as, disliked) {
  for (const { id, state } of view(project, as).audit.subjects) {
    const isBad = ["thin", ...disliked].some((word) => state.code.includes(word));
    answerSubject(project.root, "ui", { as }, id, isBad ? "fail" : "pass");
  }
  finishAudit(project.root, "ui", { as });
}

test("a seed decides the sample, and each subject is in it once", async ({ project, judge }) => {
  await goLive({ project, judge });
  expect(await project.rubric("audit", "draw", "ui")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("add-log"),
  });
  await checkTests(project, { good: 20, thin: 3 });
  await checkTests(project, { good: 20, thin: 3 });
  const draw = (seed) =>
    project.json("audit", "draw", "ui", "--size", "5", "--rejections", "2", "--seed", seed);
  const places = ({ file }) =>
    project
      .lines(file)
      .flatMap(({ place }) => place ?? [])
      .sort();
  const first = await draw("1");
  expect(first).toMatchObject({ subjects: 7, population: 20 });
  expect(await draw("1")).toMatchObject({ audit: first.audit, isNew: false });
  rate(project, "First", []);
  expect(JSON.stringify(await draw("1"))).toContain("which First finished");
  expect(places(await draw("3"))).not.toEqual(places(first));
  expect(await project.json("audit", "draw", "ui")).toMatchObject({ seed: 4, isNew: true });
});

test("by command, a rater sees no verdict until their answers are fixed", async ({ project, judge }) => {
  await goLive({ project, judge });
  await checkTests(project, { good: 1, thin: 1 });
  await project.rubric("audit", "draw", "ui");
  rate(project, "First", ["good"]);

  const { subject } = await project.json("audit", "next", "ui");
  expect(subject).toEqual({
    id: expect.any(String),
    place: expect.any(String),
    line: expect.any(Number),
    state: expect.any(Object),
    answer: null,
  });
  const second = await project.json("audit", "label", "ui", subject.id, "unsure");
  expect(view(project).audit).toMatchObject({ figures: null, findings: null });
  expect((await project.rubric("audit", "finish", "ui")).stderr).toContain("remaining 1 subject");
  await project.rubric("audit", "label", "ui", second.subject.id, "unsure");
  expect((await project.rubric("audit", "finish", "ui")).stdout).toMatch(/truly good +0 of 1/);
  expect((await project.rubric("audit", "label", "ui", subject.id, "pass")).code).toBe(2);
  expect(() => answerSubject(project.root, "ui", { as: "Third" }, subject.id, "pass")).toThrow(
    "finished by First and Test User",
  );
});

test("two raters merge through git with no log, and a renewal attaches their figures", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", {}, ["--mode", "shadow"]);
  await checkTests(project, { good: 8, thin: 2 });
  await project.rubric("audit", "draw", "ui");
  expect((await project.json("release", "ui", "--renew")).audit).toBeUndefined();
  rmSync(project.path(".rubric/checks.jsonl"));
  const commit = (message) => [project.git("add", "rubrics"), project.commit(message)];
  commit("Draw");
  project.git("switch", "-c", "other");
  rate(project, "Second", ["good 0", "good 1"]);
  commit("Rate");
  project.git("switch", "main");
  rate(project, "First", ["good 0"]);
  commit("Rate too");
  project.git("merge", "other", "-m", "Merge");

  const { figures, findings } = (await project.json("audit", "report")).rubrics[0].audit;
  expect(figures).toMatchObject({
    trulyGood: { count: 6, of: 8 },
    shadowRejected: { count: 2, of: 8 },
    trulyBad: { count: 2, of: 2 },
    agreement: { count: 9, of: 10 },
  });
  expect(figures.trulyGood.interval[0]).toBeCloseTo(0.3491, 3);
  expect(figures.kappa).toBeCloseTo((0.9 - 0.54) / (1 - 0.54));
  expect(findings).toHaveLength(2);

  await project.rubric("release", "ui", "--renew");
  expect(project.lines("rubrics/ui/events.jsonl").at(-1)).toMatchObject({ kind: "released", audit: figures });
  expect(view(project).attached).toMatchObject([{ figures }]);
});
