import { readdirSync } from "node:fs";
import { expect } from "vitest";
import { openPr, runOnRunner } from "./support/action-runner";
import { test } from "./support/fixtures";
import { expectToBite } from "./support/hooks";
import { testFile, thinTest } from "./support/project";
import { CALLS, LEARNED, thinAndGood, writeRivals } from "./support/rivals";

const WORDING = { id: "first", statement: "The test asserts visible text." };
const RULE = { id: "rule", pattern: { rule: { pattern: "assert_text $TEXT" } } };
const versionOf = (project, number = 1) => JSON.parse(project.read(`rubrics/ui/versions/v${number}.json`));

test.for([CALLS, RULE, LEARNED])(
  "a version of $id checks with no judge at all",
  async (variant, { project }) => {
    writeRivals(project, [variant]);
    expect(await project.json("run", "ui")).toMatchObject({
      code: 0,
      requests: 0,
      computed: [{ scored: 60 }],
    });
    expect(await project.json("publish", "ui")).toMatchObject({ variant: variant.id, mode: "enforce" });
    expect(versionOf(project)).toMatchObject({ format: 2 });
    expect(versionOf(project)).not.toHaveProperty("judge");
    project.writeJudge({ kind: "system-one", url: "http://127.0.0.1:1", apiKeyEnv: "ABSENT_KEY" });
    project.git("add", "-A");
    project.commit("Publish");

    expect(await project.json("verify", "ui")).toMatchObject({ code: 0 });
    const run = await runOnRunner(project, openPr(project, { "b_test.rb": testFile(thinTest("opens")) }));
    expect(run).toMatchObject({
      code: 1,
      log: [{ verdict: "fail", model: expect.stringMatching(/^(pattern|learned model \w{8})$/) }],
    });
    expect(readdirSync(project.path(".github/actions/rubric")).includes("ast-grep.wasm")).toBe(
      variant === RULE,
    );
    await project.rubric("install", "git");
    await expectToBite(project);
    expect(await project.json("doctor")).toMatchObject({ code: 0 });
  },
);

test("all three kinds are compared, and a wording's version stays in format 1", async ({
  project,
  judge,
}) => {
  writeRivals(project, [WORDING, LEARNED, CALLS]);
  await project.rubric("run", "ui");
  expect(judge.requests).toHaveLength(60);
  const report = await project.json("report", "ui");
  expect(report).toMatchObject({ recommended: "calls", advice: "Publish calls." });
  expect(report.variants.map(({ kind, auc }) => [kind, auc])).toEqual([
    ["wording", 1],
    ["learned", 1],
    ["pattern", 1],
  ]);
  expect(report.variants[1].suggestion.promised).toBe(false);
  expect((await project.rubric("report", "ui")).stdout).toMatch(
    /^calls catches 20 of 20 and wrongly blocks 0 of 20\.\nPublish/,
  );

  await project.rubric("publish", "ui", "--variant", "first");
  expect(versionOf(project)).toMatchObject({
    format: 1,
    evidence: { rivals: [], otherRivals: [{ kind: "learned" }, { kind: "pattern" }] },
  });
});

test("a learned model never sees the holdout, and what is published is what was measured", async ({
  project,
}) => {
  const cases = thinAndGood().map((each) =>
    each.split === "tune"
      ? each
      : { ...each, state: { ...each.state, code: `${each.state.code}\nheld_out` } },
  );
  writeRivals(project, [LEARNED], { cases });
  const shown = (await project.json("report", "ui", "--split", "holdout")).variants[0];
  const { evidence } = await project.json("publish", "ui");
  const { learned } = versionOf(project);
  expect(learned).toMatchObject({ id: shown.learned.id, cases: 40 });
  expect(JSON.stringify(learned)).not.toContain("held_out");
  expect(evidence.holdout.cases[0]).not.toHaveProperty("finalScore");

  const [first] = evidence.tune.cases;
  expect(first.finalScore).not.toBe(first.score);
  project.stage({ [cases[0].state.path]: cases[0].state.code });
  expect((await project.json("check")).results[0].score).toBe(first.finalScore);

  await project.rubric("label", "ui", "c1", "pass");
  expect((await project.json("report", "ui")).variants[0].learned.id).not.toBe(learned.id);
  expect((await project.json("check")).results[0].score).toBe(first.finalScore);
  expect(await project.json("explain", "ui", "c0", "--variant", "@live")).toMatchObject({
    score: first.score,
    finalScore: first.finalScore,
    pushes: expect.arrayContaining([expect.objectContaining({ feature: "code:assert_text" })]),
  });
});

test("too few labels are no error, until one publishes", async ({ project }) => {
  writeRivals(project, [LEARNED], { cases: thinAndGood(4) });
  project.write({ "a_test.rb": testFile(thinTest("opens")) });
  for (const command of [
    ["run", "ui"],
    ["report", "ui"],
    ["try", "ui", "a_test.rb"],
  ])
    expect(await project.rubric(...command)).toMatchObject({
      code: 0,
      stdout: expect.stringContaining("needs 3 more good cases"),
    });
  expect(await project.rubric("publish", "ui", "--variant", "learned")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("3 more bad cases"),
  });
  expect(await project.json("publish", "ui")).toMatchObject({
    code: 2,
    error: { message: expect.stringContaining("--variant") },
  });
});

const inHoldout = (change) =>
  thinAndGood().flatMap((each) => (each.split === "holdout" ? change(each) : each));

test.for([
  [
    "catches too little",
    inHoldout((each) => ({ ...each, state: { code: "assert_text" }, id: each.state.path })),
    /catches 0 of 10/,
  ],
  [
    "breaks the target",
    inHoldout((each) => ({ ...each, state: { code: "visit" }, id: each.state.path })),
    /blocks 10 of 10/,
  ],
  ["has no bad case", inHoldout((each) => (each.label === "pass" ? each : [])), /no bad case/],
])(
  "a holdout that %s starts a check in warn, unless told otherwise",
  async ([_name, cases, why], { project }) => {
    writeRivals(project, [CALLS], { cases, floor: { catches: 0.5 } });
    const warned = { warnings: expect.arrayContaining([expect.stringMatching(why)]) };
    expect(await project.json("publish", "ui")).toMatchObject({ mode: "warn", ...warned });
    await project.rubric("release", "ui", "--mode", "enforce");
    expect(await project.json("publish", "ui")).toMatchObject({ mode: "enforce", ...warned });
    project.git("clean", "-fdxq", "rubrics/ui/release.yaml");
    expect(await project.json("publish", "ui", "--variant", "calls")).toMatchObject({
      mode: "enforce",
      ...warned,
    });
  },
);

test("mutants stand in for the floor, and it says so", async ({ project }) => {
  const cases = thinAndGood().map((each) =>
    each.label === "fail" ? { ...each, origin: { kind: "mutant" } } : each,
  );
  writeRivals(project, [CALLS], { cases, floor: { catches: 0.5 } });
  expect(await project.json("publish", "ui")).toMatchObject({
    mode: "enforce",
    warnings: expect.arrayContaining([expect.stringContaining("mutants stand in for the floor")]),
  });
});

test("improve saves a proposed pattern only if it does better, and says when nothing does", async ({
  project,
}) => {
  writeRivals(project, [{ id: "weak", pattern: { regex: "visit" } }]);
  expect((await project.json("conventions", "ui")).pattern).toMatchObject({
    pattern: { regex: expect.stringContaining("assert_") },
    terms: [{ groups: 20 }],
  });
  expect((await project.json("improve", "ui", "--variant", "weak")).pattern.variant).toBe("proposed");
  expect(await project.json("report", "ui")).toMatchObject({
    recommended: "proposed",
    variants: [{}, { fitted: true }],
  });

  writeRivals(project, [CALLS]);
  const before = project.read("rubrics/ui/rubric.yaml");
  expect((await project.rubric("improve", "ui", "--variant", "calls")).stdout).toContain(
    "Found nothing better than calls.",
  );
  expect(project.read("rubrics/ui/rubric.yaml")).toBe(before);
});

test("improve keeps no edit that only moves scores", async ({ project, judge }) => {
  // Three good cases score lowest whatever is asked, so no threshold catches a bad one. An edit still raises the AUC.
  judge.score = ({ code }, question) => {
    if (/opens [026]"/.test(code)) return 0.05;
    return /current_path/.test(code) && /current_path/.test(JSON.stringify(question)) ? 0.3 : 0.6;
  };
  writeRivals(project, [WORDING]);
  expect(await project.json("improve", "ui", "--variant", "first")).toMatchObject({
    accepted: [],
    rejected: expect.arrayContaining([
      expect.objectContaining({
        reason: expect.stringContaining("It puts no verdict right."),
        edit: expect.objectContaining({
          counts: expect.stringContaining("assert_current_path is in 20 of 20"),
        }),
      }),
    ]),
  });
  expect(project.read("rubrics/ui/rubric.yaml")).not.toContain("improved");
});

test("a dispute of a learned version is taken up by refitting", async ({ project }) => {
  writeRivals(project, [LEARNED]);
  await project.rubric("publish", "ui");
  project.stage({ "b_test.rb": testFile(thinTest("opens").replace("visit", "have_banner")) });
  expect((await project.rubric("check")).code).toBe(1);
  expect(await project.json("dispute", "--why", "have_banner asserts text")).toMatchObject({ code: 0 });
  expect((await project.json("disputes")).disputes).toMatchObject([{ isOfWording: false }]);
});

test.for([
  [
    { pattern: { regex: "(?<=a)b" } },
    /rubric\.yaml:\d+.*pattern\.regex is not a regular expression that RE2/,
  ],
  [{ pattern: { regex: "a", onlyPaths: ["b"] } }, /exactly one of regex, rule and onlyPaths/],
  [{ pattern: { regex: "a", field: "title" } }, /cannot be "title" for the subject test/],
  [{ pattern: { regex: "a" }, statement: "It is." }, /statement is not for a pattern/],
  [{ learned: { whithout: [] } }, /Did you mean "without"/],
])("a faulty variant is named with its fix: %j", async ([fields, message], { project }) => {
  writeRivals(project, [{ id: "a", ...fields }]);
  expect(await project.rubric("report", "ui")).toMatchObject({
    code: 2,
    stderr: expect.stringMatching(message),
  });
});
