import { expect } from "vitest";
import { folderOf } from "@/lib/tuning/figures/slices";
import { goLive, test } from "./support/fixtures";
import { mixedCases } from "./support/project";

/** A case's code lists its scores, and a variant's statement says which of them is its own. */
async function scoreColumns({ project, judge }, ids, cases) {
  judge.score = ({ code }, { instructions }) => Number(code.split(" ")[Number(instructions)]);
  project.writeRubric("ui", {
    variants: ids.map((id, column) => ({ id, statement: String(column), threshold: 0.5 })),
  });
  project.writeSet(
    "ui",
    cases.map((each, index) => (each.code ? { ...each, code: `${each.code} #${index}` } : each)),
  );
  await project.rubric("run", "ui");
}
const times = (count, code, label, more) => Array(count).fill({ code, label, ...more });
const byId = ({ standings }) => Object.fromEntries(standings.map((standing) => [standing.id, standing]));

test("challengers are tested against the baseline, with Holm's correction and without mutants", async ({
  project,
  judge,
}) => {
  await scoreColumns(
    { project, judge },
    ["old", "six", "nine"],
    [
      ...times(6, "0.1 0.9 0.9", "pass"),
      ...times(3, "0.1 0.1 0.9", "pass"),
      ...times(2, "0.2 0.2 0.2", "fail"),
      ...times(4, "0.1 0.9 0.9", "fail", { origin: { kind: "mutant" } }),
    ],
  );
  const { leaderboard } = await project.json("report", "ui");
  expect(leaderboard).toMatchObject({ baseline: { id: "old" }, cases: 11, leftOut: 0 });
  expect(leaderboard.standings).toMatchObject([
    {
      id: "nine",
      mutantMisses: { count: 4, of: 4 },
      challenge: { fixed: 9, broken: 0, adjustedP: expect.closeTo(2 / 256), finding: "better" },
    },
    { id: "six", challenge: { fixed: 6, adjustedP: expect.closeTo(1 / 32), finding: "better" } },
    { id: "old", challenge: null },
  ]);

  // Six to none would be significant alone, but not as one of two tries.
  const againstSix = await project.json("report", "ui", "--baseline", "six");
  expect(byId(againstSix.leaderboard).old.challenge).toMatchObject({
    p: expect.closeTo(1 / 32),
    adjustedP: expect.closeTo(1 / 16),
    finding: "cannot-tell",
  });
  const { stdout } = await project.rubric("report", "ui", "--baseline", "nine");
  expect(stdout).toContain("old is worse than nine: it fixes 0 verdicts and breaks 9.");
  expect(stdout).toContain("Cannot tell yet whether six is better than nine");
  expect(stdout).not.toContain("Slices");
});

test("a gain that is bought with the capped error says so", async ({ project, judge }) => {
  await scoreColumns(
    { project, judge },
    ["lax", "strict"],
    [...times(1, "0.9 0.1", "pass"), ...times(9, "0.9 0.1", "fail")],
  );
  expect((await project.rubric("report", "ui")).stdout).toContain(
    "fixes 9 verdicts and breaks 1. But it makes 1 more false rejection",
  );
});

test("the live version is the default baseline, and publishing compares with it on cases labelled since", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.writeRubric("ui", {
    variants: [
      { id: "first", statement: "The test asserts visible text." },
      { id: "next", statement: "Other.", threshold: 0.95 },
    ],
  });
  project.writeSet("ui", mixedCases(16));
  await project.rubric("run", "ui");
  const { leaderboard } = await project.json("report", "ui");
  expect(leaderboard.baseline.id).toBe("@live");
  expect(byId(leaderboard)).toMatchObject({
    first: { isSameAsBaseline: true, challenge: null },
    next: { challenge: { broken: 8, finding: "worse" } },
  });
  expect(await project.json("publish", "ui", "--variant", "next")).toMatchObject({
    code: 1,
    objections: [expect.stringContaining("breaks 8 verdicts")],
  });
});

test("slices, contradicted labels and a rejection's worth come from the tune split alone", async ({
  project,
  judge,
}) => {
  await scoreColumns(
    { project, judge },
    ["a", "b"],
    [
      {
        state: { path: "spec/cart/a.rb", code: "0.1 0.2" },
        label: "pass",
        source: "model",
        origin: { kind: "spec" },
      },
      ...times(3, "0.9 0.1", "pass"),
      ...times(4, "0.1 0.1", "fail"),
      ...times(1, "0.1 0.1"),
      ...times(1, "0.9 0.9"),
      ...times(2, "0.1 0.1", "pass", { split: "holdout" }),
      ...times(2, "0.1 0.1", undefined, { split: "holdout" }),
    ],
  );
  const { detail, contradicted, holdout } = await project.json("report", "ui", "--variant", "a");
  const wrong = { falseRejections: { count: 1, of: 1 } };
  expect(detail.slices).toMatchObject({
    folder: [{ name: "(no path)" }, { name: "spec/cart", ...wrong }],
    origin: [
      { name: "file", auc: 1 },
      { name: "spec", ...wrong },
    ],
    source: [{ name: "file" }, { name: "model", ...wrong }],
  });
  expect(contradicted).toMatchObject({ count: 1, of: 8, cases: [{ id: "c0" }], spotChecks: [{}] });
  // Half are rejected, by a wording that catches every bad case and rejects a quarter of the good.
  expect(detail.worth).toMatchObject({
    from: "unlabelled",
    estimate: { badRate: expect.closeTo(1 / 3), precision: expect.closeTo(2 / 3) },
  });
  expect(holdout).toEqual({ good: 2, bad: 0, openings: [] });

  const { stdout } = await project.rubric(
    "report",
    "ui",
    "--variant",
    "a",
    "--bad-rate",
    "0.2",
    "--show",
    "all",
  );
  expect(stdout).toContain("If 20% of real cases are bad, a rejection is right 50% of the time");
  expect(stdout).toMatch(/0.500 \(working\) +1 of 4/);
  expect((await project.rubric("report", "ui", "--split", "holdout", "--show", "openings")).stdout).toMatch(
    /not enough to promise[\s\S]*opened 1 time[\s\S]*report +Test User/,
  );
  expect((await project.json("publish", "ui", "--variant", "a")).warnings.join()).toContain(
    "no scored bad case",
  );
});

test("a mistyped flag is refused before the holdout is opened", async ({ project, judge }) => {
  await scoreColumns({ project, judge }, ["a"], times(1, "0.9", "pass", { split: "holdout" }));
  for (const flags of [
    ["--baseline", "@live"],
    ["--variant", "b"],
    ["--against-judge", "nobody"],
    ["--bad-rate", "5"],
  ])
    expect(await project.rubric("report", "ui", "--split", "all", ...flags)).toMatchObject({
      code: 2,
      stdout: "",
    });
  expect(project.lines("rubrics/ui/events.jsonl").filter(({ kind }) => kind === "holdout-opened")).toEqual(
    [],
  );
});

test("a case is noisy when its own repeats reach the threshold", async ({ project, judge }) => {
  const answers = { near: [0.45, 0.6], far: [0.8, 0.95], steady: [0.5, 0.5] };
  judge.score = ({ code }) => answers[code].pop();
  project.writeRubric("ui");
  project.writeSet(
    "ui",
    Object.keys(answers).map((code) => ({ id: code, code, label: "pass" })),
  );
  await project.rubric("run", "ui", "--repeats", "2");
  expect((await project.json("report", "ui")).detail.noise).toMatchObject({
    repeated: 3,
    count: 1,
    cases: [{ id: "near", score: 0.525 }],
  });
});

test("two judges are compared, each at its own threshold, with time and cost", async ({ project, judge }) => {
  const judges = {
    own: judge.settings,
    paid: { ...judge.settings, model: "paid", pricePerMillionTokens: 100 },
  };
  project.write({ "rubrics/judges.yaml": JSON.stringify({ judges }) });
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(6));
  await project.rubric("run", "ui");
  expect((await project.rubric("report", "ui", "--against-judge", "paid")).stdout).toContain(
    "rubric run ui --variant first --judge paid",
  );

  judge.score = ({ code }) => (/assert_text|\/1/.test(code) ? 0.3 : 0.1);
  await project.rubric("run", "ui", "--judge", "paid");
  const compared = (await project.json("report", "ui", "--against-judge", "paid")).judges;
  expect(compared).toMatchObject({
    cases: 6,
    own: { threshold: 0.5, auc: 1, costPerThousand: null },
    other: { threshold: 0.2, misses: { count: 1 }, remaining: { scores: 0 } },
    challenge: { fixed: 0, broken: 1, agreed: 5, kappa: expect.closeTo(2 / 3), finding: "cannot-tell" },
  });
  expect(compared.other.latencyMs).toBeGreaterThan(0);
  expect(compared.other.costPerThousand).toBeGreaterThan(1);
});

test("a change is sliced under the folder that holds most of its files", () => {
  expect(folderOf({ files: "Gemfile\napp/models/a.rb\napp/models/concerns/b.rb" })).toBe("app/models");
  expect(folderOf({ path: "a.rb" })).toBe("(top level)");
});
