import { beforeEach, expect } from "vitest";
import { test } from "./support/fixtures";
import { goodTest, mixedCases, testFile, thinTest } from "./support/project";

const VARIANTS = [
  { id: "first", statement: "It is good." },
  { id: "second", statement: "It asserts text." },
];

beforeEach(async ({ project, judge }) => {
  const { score } = judge;
  judge.score = (state, { instructions }) => (instructions === "It is good." ? 0.6 : score(state));
  project.write({ "test/cart_test.rb": testFile(goodTest("shows"), thinTest("goes")) });
  project.writeRubric("ui", { variants: VARIANTS, applies: { include: ["test/**"] } });
  project.writeSet(
    "ui",
    mixedCases(24).map((each, index) => ({ ...each, split: index < 20 ? "tune" : "holdout" })),
  );
  await project.rubric("run", "ui");
});

test("the report shows the tune split, and only a look at the holdout is recorded", async ({ project }) => {
  expect(await project.json("report", "ui")).toMatchObject({
    winner: "second",
    variants: [
      { id: "first", auc: 0.5 },
      { id: "second", auc: 1, threshold: 0.5, good: 10, bad: 10, falseRejections: 0, misses: 0, unscored: 0 },
    ],
  });
  expect((await project.json("report", "ui", "--threshold", "0.95")).variants[1].falseRejections).toBe(10);
  expect(project.lines("rubrics/ui/events.jsonl")).toEqual([]);
  expect((await project.json("report", "ui", "--split", "holdout")).variants[1]).toMatchObject({
    good: 2,
    bad: 2,
  });
  expect(project.lines("rubrics/ui/events.jsonl")).toMatchObject([
    { kind: "holdout-opened", by: "Test User" },
  ]);
});

test("publish writes a self-contained version and leaves earlier ones alone", async ({ project, judge }) => {
  const published = await project.json("publish", "ui", "--variant", "second", "--mode", "warn");
  expect(published).toMatchObject({ code: 0, version: 1, file: "rubrics/ui/versions/v1.json" });
  const first = project.read(published.file);
  expect(JSON.parse(first)).toMatchObject({
    question: { statement: "It asserts text." },
    threshold: 0.5,
    judge: { name: "scripted", kind: "system-one", model: "scripted-1" },
    evidence: {
      publishedBy: "Test User",
      holdoutOpenings: 1,
      rivals: [{ id: "first", beaten: true }],
      holdout: { falseRejections: { count: 0, of: 2 } },
    },
  });
  expect(first).not.toContain(judge.url);

  expect(await project.json("publish", "ui", "--variant", "second", "--threshold", "0.7")).toMatchObject({
    version: 2,
    mode: "warn",
  });
  expect(project.read(published.file)).toBe(first);
  expect((await project.json("report", "ui")).variants[1]).toMatchObject({
    threshold: 0.7,
    thresholdFrom: "live",
  });
  expect(await project.json("release", "ui", "--version", "1", "--mode", "enforce")).toMatchObject({
    version: 1,
    mode: "enforce",
  });
  expect(await project.json("release", "ui", "--version", "9")).toMatchObject({ code: 2 });
});

test("a glob that matches nothing is a warning", async ({ project }) => {
  project.writeRubric("ui", { variants: VARIANTS, applies: { include: ["spec/**"] } });
  expect(await project.rubric("publish", "ui", "--variant", "second")).toMatchObject({
    code: 0,
    stderr: expect.stringContaining('"spec/**" matches no file'),
  });
});

test.for([
  ["worse than the live", "first", []],
  ["no score for 1 labelled case", "second", [{ code: "new", label: "pass" }]],
  ["1 pinned case wrong", "second", [{ ...mixedCases(2)[1], label: "pass", pinned: true }]],
])(
  "a version that has %s is refused until a reason is given",
  async ([objection, variant, extra], { project }) => {
    await project.rubric("publish", "ui", "--variant", "second");
    project.writeSet("ui", [...mixedCases(24), ...extra]);
    const refused = await project.json("publish", "ui", "--variant", variant);
    expect(refused).toMatchObject({
      code: 1,
      version: null,
      objections: [expect.stringContaining(objection)],
    });
    expect(project.has("rubrics/ui/versions/v2.json")).toBe(false);
    const { evidence } = await project.json("publish", "ui", "--variant", variant, "--reason", "On purpose");
    expect(evidence).toMatchObject({
      reason: "On purpose",
      holdoutOpenings: 1,
      warnings: expect.arrayContaining(refused.objections),
    });
  },
);

test("try scores each test of a loose file with each draft variant, and can keep them", async ({
  project,
}) => {
  const { results, saved } = await project.json(
    "try",
    "ui",
    "test/cart_test.rb",
    "--variant",
    "second",
    "--save",
    "pass",
  );
  expect(results).toMatchObject([
    { path: "test/cart_test.rb", line: 2, score: 0.9, verdict: "pass" },
    { line: 7, score: 0.1, verdict: "fail" },
  ]);
  expect(project.lines("labeled-sets/ui/cases.jsonl").slice(-2)).toMatchObject(
    saved.map((id) => ({ id, split: "tune" })),
  );
});
