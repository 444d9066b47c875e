import { expect } from "vitest";
import { readDraft } from "@/lib/rubrics/drafts";
import { saveDraft } from "@/lib/rubrics/save-draft";
import { calibrate } from "@/lib/tuning/calibrate";
import { describeLead } from "@/lib/tuning/figures/describe-lead";
import { chosenThreshold, withJudge } from "@/lib/tuning/own-threshold";
import { test } from "./support/fixtures";
import { mixedCases } from "./support/project";
import { appOn } from "./support/routes";
import { knowsNamedHelpers, teamSpecs } from "./support/team-specs";

const FIRST = { id: "first", statement: "It is good." };

test.for([
  ["dragged", chosenThreshold(0.8, "scripted-1")],
  ["written by hand", { threshold: 0.8 }],
])("a threshold that was %s stays with its judge", async ([, own], { project, judge }) => {
  const judges = { one: judge.settings, two: { ...judge.settings, model: "two" } };
  project.write({ "rubrics/judges.yaml": JSON.stringify({ judges }) });
  project.writeRubric("ui", { variants: [{ ...FIRST, ...own }] });
  project.writeSet("ui", mixedCases(4));
  await project.rubric("run", "ui");
  function choose(name, leftModel) {
    const { rubric, revision } = readDraft(project.root, "ui");
    saveDraft(project.root, "ui", { rubric: withJudge(rubric, name, leftModel), revision });
  }

  choose("two", "scripted-1");
  judge.model = "scripted-2";
  judge.score = ({ code }) => (/assert_text/.test(code) ? 0.3 : 0.1);
  await project.rubric("run", "ui");
  expect(await project.json("report", "ui")).toMatchObject({
    variants: [{ threshold: 0.2, thresholdFrom: "suggested", falseRejections: 0 }],
    stderr: expect.stringContaining("0.800 of first was set for scripted-1"),
  });
  expect(await project.json("publish", "ui", "--variant", "first")).toMatchObject({ threshold: 0.2 });

  choose("one", "scripted-2");
  expect((await project.json("report", "ui")).variants).toMatchObject([
    { threshold: 0.8, thresholdFrom: "variant" },
  ]);
});

const improve = (project) => project.json("improve", "ui", "--variant", "first");
const openings = (project) =>
  project.lines("rubrics/ui/events.jsonl").filter(({ kind }) => kind === "holdout-opened");
const HELD_OUT = [
  { code: "have_section 'held'", label: "pass", split: "holdout" },
  { code: "have_current_path 'held'", label: "fail", split: "holdout" },
];

async function scoreTeam({ project, judge }, cases = teamSpecs(), fields = {}) {
  judge.score = knowsNamedHelpers;
  project.writeRubric("ui", fields);
  project.writeSet("ui", cases);
  await project.rubric("run", "ui");
}

test("on mutants alone, Improve, Figures, Calibrate, Review and the report give one result", async ({
  project,
  judge,
}) => {
  const mutated = teamSpecs().map((each) =>
    each.label === "fail" ? { ...each, origin: { kind: "mutant" } } : each,
  );
  await scoreTeam({ project, judge }, mutated);
  const app = appOn(project);
  const { comparison, before, accepted } = await improve(project);
  expect(comparison).toBe("first-improved is better than first: it fixes 6 verdicts and breaks 0.");

  expect((await app("GET", "rubrics/[name]/figures")).body.leaderboard).toMatchObject({
    cases: 18,
    mutants: 6,
    standings: [
      { auc: accepted[0].figures.auc, misses: { of: 0 }, challenge: { fixed: 6, broken: 0 } },
      { auc: before.auc },
    ],
  });
  const view = (await app("GET", "rubrics/[name]")).body;
  const calibration = calibrate(view.rubric.variants, view);
  expect(calibration.variants.map(({ ranked }) => ranked.auc)).toEqual([0.75, 1]);
  expect(describeLead(view.rubric.variants, view, calibration)).toBe(
    `first-improved ranks cases best. ${comparison}`,
  );
  expect((await project.json("review", "ui")).counts).toMatchObject({ fixed: 6, broken: 0 });
  const { stdout } = await project.rubric("report", "ui");
  expect(stdout.match(/.*fixes.*/g)).toEqual([comparison]);
  expect(stdout).toMatch(/^first {2}threshold[\s\S]*? {2}AUC 0\.750 {2}gap/m);
});

test("Improve counts a wording at its own threshold, as the report does, and names it", async ({
  project,
  judge,
}) => {
  await scoreTeam({ project, judge }, teamSpecs(), { variants: [{ ...FIRST, threshold: 0.95 }] });
  const { before, accepted, warnings } = await improve(project);
  const { threshold, falseRejections, misses } = (await project.json("report", "ui")).variants[0];
  expect(before).toMatchObject({ threshold, falseRejections, misses });
  expect(accepted[0].reason).toContain("12 at threshold 0.950 → 0 at threshold 0.500");
  expect(warnings).toEqual([expect.stringContaining("and 6 at the suggested")]);
});

test("a judge that refuses every proposal has failed, which is news until it answers", async ({
  project,
  judge,
}) => {
  await scoreTeam({ project, judge });
  const last = async () => (await appOn(project)("GET", "rubrics/[name]/improve")).body;
  judge.intercept = () => ({ status: 400 });
  expect(await improve(project)).toMatchObject({
    code: 3,
    stopped: "failed",
    error: expect.stringContaining("400"),
    rejected: [],
  });
  expect(await last()).toMatchObject({ stopped: "failed", outdated: null });

  judge.intercept = () => undefined;
  await project.rubric("run", "ui", "--fresh");
  expect((await last()).outdated).toContain("has answered");
  await improve(project);
  expect(await last()).toMatchObject({ stopped: "exhausted", outdated: null });
  project.writeRubric("ui");
  expect((await last()).outdated).toContain("wordings");
  project.writeSet("ui", teamSpecs().slice(1));
  expect((await last()).outdated).toContain("cases");
});

test("a wording with no scores has unknown mistakes, and the judge's reason", async ({ project, judge }) => {
  judge.intercept = () => ({ status: 400 });
  await scoreTeam({ project, judge }, mixedCases(4));
  const review = await project.rubric("review", "ui");
  expect(review.stdout).toContain("false rejections unknown, misses unknown");
  const report = await project.rubric("report", "ui");
  expect(report.stdout).toMatch(/misses +unknown/);
  const { failures } = (await appOn(project)("GET", "rubrics/[name]/figures")).body;
  for (const text of [review.stderr, report.stderr, failures.join(), (await improve(project)).stderr])
    expect(text).toMatch(/o score for 4 cases.*400/);
});

test.for(["figures", "report"])(
  "an opening through %s scores a survivor first, and names it",
  async (through, { project, judge }) => {
    await scoreTeam({ project, judge }, [...teamSpecs(), ...HELD_OUT]);
    await improve(project);
    async function open() {
      if (through === "report") return project.json("report", "ui", "--split", "holdout");
      return (await appOn(project)("POST", "rubrics/[name]/holdout", { body: { variant: "first-improved" } }))
        .body;
    }
    judge.intercept = () => ({ status: 400 });
    expect(JSON.stringify(await open())).toMatch(/stays closed.*400/);
    expect(openings(project)).toEqual([]);

    judge.intercept = () => undefined;
    expect((await open()).leaderboard).toMatchObject({
      cases: 2,
      standings: [{ id: "first-improved", auc: 1 }, { id: "first" }],
    });
    expect(openings(project)).toMatchObject([{ through, wordings: ["first-improved", "first"] }]);
  },
);

test("a holdout with no label is never opened", async ({ project, judge }) => {
  await scoreTeam({ project, judge }, [...teamSpecs(), { code: "unlabelled", split: "holdout" }]);
  expect((await appOn(project)("POST", "rubrics/[name]/holdout", { body: {} })).status).toBe(400);
  expect((await project.rubric("report", "ui", "--split", "all")).stdout).not.toContain("opening");
  expect(await project.json("publish", "ui", "--variant", "first")).toMatchObject({
    evidence: { holdoutOpenings: 0 },
    warnings: expect.arrayContaining([expect.stringContaining("it has no scored good case to test that on")]),
  });
  expect(openings(project)).toEqual([]);
});

test("the template's examples are called so", async ({ project, judge }) => {
  project.writeSet("ui-examples", teamSpecs());
  await scoreTeam({ project, judge }, mixedCases(2), { sets: ["ui", "ui-examples"] });
  expect((await project.rubric("report", "ui", "--show", "leaderboard")).stdout).toContain(
    "20 labelled cases, 18 of them from the template's made-up examples",
  );
});

test("a first variant that has no scores is not the baseline", async ({ project, judge }) => {
  await scoreTeam({ project, judge }, teamSpecs(), { variants: [FIRST] });
  project.writeRubric("ui", { variants: [{ id: "unscored", statement: "Other." }, FIRST] });
  const { comparison } = await improve(project);
  expect(comparison).toContain("than first");
  expect((await project.rubric("report", "ui")).stdout).toContain(comparison);
});
