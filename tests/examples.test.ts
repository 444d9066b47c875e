import { cpSync } from "node:fs";
import { expect } from "vitest";
import { planScoring } from "@/lib/scoring/plan-scoring";
import { openRubricContext, scoreRequestOf } from "@/lib/scoring/rubric-context";
import { readScoredSubjects } from "@/lib/scoring/scored-subject";
import { test } from "./support/fixtures";

test.for(["visible-assertions", "restating-comments", "safe-to-merge"])(
  "the recorded scores of %s are what the real model gives",
  async (name, { project }) => {
    for (const folder of ["rubrics", "labeled-sets"])
      cpSync(folder, project.path(folder), { recursive: true });
    const rubricContext = await openRubricContext(project.root, name);
    expect(rubricContext.cases.length).toBeGreaterThanOrEqual(90);
    expect(new Set(rubricContext.cases.map(({ row }) => row.source))).toEqual(new Set(["model"]));
    const scoreRequest = scoreRequestOf(rubricContext);
    expect(planScoring(scoreRequest).scores).toBe(0);

    const sample = readScoredSubjects({
      ...scoreRequest,
      items: scoreRequest.items.filter((_, index) => index % 12 === 0),
    });
    for (const { state, scores, model } of sample) {
      const reply = await rubricContext.judge.ask({
        state,
        questions: scoreRequest.wordings.map(({ question }) => question),
      });
      expect(reply).toEqual({ model, answers: scores.map(({ score, matches }) => ({ score, matches })) });
    }
  },
);

test("init fits the globs, keeps the template's comments, and gives a first report with no judge", async ({
  project,
}) => {
  project.commit("Add", { "test/system/cart_test.rb": "", "web/e2e/cart.spec.ts": "" });
  const { include, file } = await project.json("init");
  expect(include).toEqual([
    "test/system/**/*_test.rb",
    "**/{e2e,playwright}/**/*.{spec,test}.{ts,tsx,js,jsx}",
  ]);
  expect(project.read(file)).toContain("# The first thing one would type.");
  expect(await project.json("report", "visible-assertions")).toMatchObject({ winner: "team-helpers" });
  expect(await project.json("init")).toMatchObject({ code: 2, error: { code: "conflict" } });
});

test("the comment template says that it needs a judge that reasons", async ({ project }) => {
  const { stdout } = await project.rubric("init", "--template", "restating-comments", "--no-examples");
  expect(stdout).toMatch(/reasons[\s\S]*TYPESAFE_API_KEY/);
  expect(project.has("labeled-sets")).toBe(false);
});
