import { rmSync } from "node:fs";
import { expect } from "vitest";
import { keyVariables } from "@/lib/install/action-workflow";
import { changeRelease } from "@/lib/publishing/release";
import { readVersion, versionHash } from "@/lib/rubrics/versions";
import { extractSubjects } from "@/lib/subjects/extract-subjects";
import { challengeEvidence, suggestRefutingThreshold } from "@/lib/tuning/challenge/challenge-figures";
import { goLive, test } from "./support/fixtures";
import { never } from "./support/loopback";
import { goodTest, testFile, thinTest } from "./support/project";

const STATEMENT = "A helper in this file asserts visible text.";
const helped = (name) => `  test "${name}" do\n    see_the_cart\n  end\n`;
const HELPER = "  def see_the_cart\n    page.has_content?(TITLE)\n  end\n";
const FILE = testFile(helped("lists"), thinTest("opens"), goodTest("shows"), HELPER);
const isChallenge = (request) => JSON.stringify(request.body.questions).includes(STATEMENT);
const publishArgs = ["publish", "ui", "--variant", "first", "--threshold", "0.5"];

/** A first wording that wrongly rejects the test that uses a helper, and a challenge that sees why. */
async function writeChallenge({ project, judge }, fields = {}) {
  judge.score = ({ code, file = "" }, question) => {
    if (!JSON.stringify(question).includes(STATEMENT)) return code.includes("assert_text") ? 0.9 : 0.1;
    return code.includes("see_the_cart") && file.includes("has_content") ? 0.8 : 0.2;
  };
  const commit = project.commit("Add tests", { "cart_test.rb": FILE });
  // Calibration must read the file from git.
  project.git("rm", "-q", "cart_test.rb");
  project.commit("Remove them");
  const { subjects } = await extractSubjects({ subject: "test" }, "cart_test.rb", Buffer.from(FILE));
  const origin = { kind: "spec", commit };
  project.writeSet("ui", [
    ...subjects.map(({ state }, index) => ({ state, origin, label: index === 1 ? "fail" : "pass" })),
    { code: "pasted, with no origin", label: "fail" },
    { state: { path: "cart_test.rb", code: "never in that file" }, origin, label: "fail" },
  ]);
  project.writeRubric("ui", { challenge: { statement: STATEMENT, context: "file" }, ...fields });
  await project.rubric("run", "ui");
}

async function releaseChallenge(fixtures, mode, fields = {}) {
  const { project, judge } = fixtures;
  await writeChallenge(fixtures, fields);
  const report = await project.json("challenge", "ui", "--threshold", "0.5");
  const calibrated = judge.requests.filter(isChallenge);
  expect(await project.json(...publishArgs)).toMatchObject({ code: 0, challenge: "shadow" });
  changeRelease(project.root, "ui", { challenge: mode });
  judge.requests.length = 0;
  return { report, calibrated };
}

test("the hook sends the calibrated request, about rejections alone, and once", async ({
  project,
  judge,
}) => {
  const { report, calibrated } = await releaseChallenge({ project, judge }, "shadow");
  expect(report).toMatchObject({
    threshold: 0.5,
    from: "suggested",
    wrongRefutations: { count: 0, of: 1 },
    rightRefutations: { count: 1, of: 1 },
    otherGood: { count: 0, of: 1 },
    withoutFile: 2,
  });

  project.stage({ "cart_test.rb": FILE });
  project.write({ "cart_test.rb": "# The disk is not what is being committed.\n" });
  await project.rubric("check", "--hook", "pre-commit");
  const bodies = (requests) => requests.map(({ body }) => JSON.stringify(body)).sort();
  const asked = judge.requests.filter(isChallenge);
  expect(asked.map(({ body }) => body.state.file)).toEqual([FILE, FILE]);
  expect(bodies(asked)).toEqual(bodies(calibrated.filter(({ body }) => !body.state.code.includes("shows"))));

  judge.requests.length = 0;
  await project.rubric("check");
  expect(judge.requests).toEqual([]);
});

test("shadow logs, confirm shows, and enforce downgrades", async ({ project, judge }) => {
  await releaseChallenge({ project, judge }, "shadow");
  project.stage({ "cart_test.rb": testFile(helped("lists"), HELPER) });
  const shadow = await project.rubric("check");
  expect(shadow.code).toBe(1);
  expect(shadow.text).not.toContain("The challenge");
  expect(project.lines(".rubric/checks.jsonl")).toMatchObject([
    { verdict: "fail", challenge: { mode: "shadow", outcome: "refuted", downgraded: false } },
  ]);

  await project.rubric("release", "ui", "--challenge", "confirm");
  const confirm = await project.rubric("check");
  expect(confirm.code).toBe(1);
  expect(confirm.stdout).toMatch(
    /FAIL.*\n.*refutes this \(0.800 against 0.500\), but the first verdict stands/,
  );

  changeRelease(project.root, "ui", { challenge: "enforce" });
  const enforce = await project.rubric("check", "--format", "github");
  expect(enforce.code).toBe(0);
  expect(enforce.stdout).toMatch(/^::warning .*ADVISORY.*does not block.*Assert what a person sees/);

  project.stage({ "cart_test.rb": FILE });
  expect(await project.json("check")).toMatchObject({
    code: 1,
    results: [
      { verdict: "advisory", blocking: false, score: 0.1, challenge: { downgraded: true } },
      { verdict: "fail", blocking: true, challenge: { outcome: "upheld" } },
      { verdict: "pass" },
    ],
  });
});

test("an outage, a slow answer or another model leaves the rejection standing", async ({
  project,
  judge,
}) => {
  await releaseChallenge({ project, judge }, "enforce");
  project.stage({ "cart_test.rb": testFile(helped("lists"), HELPER) });
  async function expectToStand(error, ...flags) {
    expect((await project.rubric("check", ...flags)).code).toBe(1);
    expect(project.lines(".rubric/checks.jsonl").at(-1)).toMatchObject({
      verdict: "fail",
      challenge: { outcome: "unchecked", error: expect.stringMatching(error) },
    });
  }
  judge.intercept = (request) => isChallenge(request) && { status: 400 };
  await expectToStand(/400/);
  judge.intercept = never;
  await expectToStand(/1 s/, "--timeout", "1");
  Object.assign(judge, { intercept: () => undefined, model: "scripted-2" });
  await expectToStand(/scripted-2 answered/);
});

test("a refutation does not override a gate", async ({ project, judge }) => {
  await releaseChallenge({ project, judge }, "enforce", {
    gates: [{ kind: "paths", forbid: ["cart_test.rb"] }],
  });
  project.stage({ "cart_test.rb": testFile(helped("lists"), HELPER) });
  const { code, results } = await project.json("check");
  expect(code).toBe(1);
  expect(results.map(({ verdict, challenge }) => [verdict, challenge?.outcome])).toEqual([
    ["fail", undefined],
    ["advisory", "refuted"],
  ]);
});

test("a refutation does not make a change eligible", async ({ project, judge }) => {
  await releaseChallenge({ project, judge }, "enforce", { role: "merge" });
  project.git("add", "-A");
  const base = project.commit("Add the rubric");
  project.commit("Add a test", { "cart_test.rb": testFile(helped("lists"), HELPER) });
  expect(await project.json("risk", "--base", base)).toMatchObject({ eligible: false, safe: 0.1 });
  expect(project.lines(".rubric/checks.jsonl").at(-1).challenge).toMatchObject({
    outcome: "refuted",
    downgraded: false,
  });
});

test("it needs evidence to be published, and starts in shadow again when it changes", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  const old = project.read("rubrics/ui/versions/v1.json");
  expect(old).not.toContain("challenge");
  expect(() => changeRelease(project.root, "ui", { challenge: "enforce" })).toThrow(/has no challenge/);

  await writeChallenge({ project, judge });
  expect(await project.rubric(...publishArgs)).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("rubric challenge ui"),
  });
  await project.rubric("challenge", "ui");
  await project.rubric(...publishArgs);
  expect(readVersion(project.root, "ui", 2).challenge.evidence.tune.rightRefutations.count).toBe(1);
  changeRelease(project.root, "ui", { challenge: "enforce" });
  expect((await project.json(...publishArgs)).challenge).toBe("enforce");
  project.writeRubric("ui", { challenge: { statement: STATEMENT, context: "file", threshold: 0.1 } });
  expect((await project.json(...publishArgs)).challenge).toBe("shadow");

  changeRelease(project.root, "ui", { version: 1, limits: { repeats: 0 } });
  expect(changeRelease(project.root, "ui", { mode: "warn" }).limits).toEqual({ repeats: 0 });
  expect(project.read("rubrics/ui/release.yaml")).not.toContain("challenge");
  expect(project.read("rubrics/ui/versions/v1.json")).toBe(old);
});

test("verify rescores the challenge's evidence as it was asked", async ({ project, judge }) => {
  const { calibrated } = await releaseChallenge({ project, judge }, "enforce");
  const verify = async () => {
    const { code, rubrics } = await project.json("verify");
    return { code, ...rubrics[0] };
  };
  expect(await verify()).toMatchObject({ code: 0, challenge: { rescored: 3, flipped: [] } });
  const bodies = (requests) => requests.map(({ body }) => JSON.stringify(body)).sort();
  expect(bodies(judge.requests.filter(isChallenge))).toEqual(bodies(calibrated));

  const usual = judge.score;
  judge.score = (state, question) => (state.file ? 0.8 : usual(state, question));
  expect(await verify()).toMatchObject({
    code: 1,
    flipped: [],
    challenge: { flipped: [{ id: "c1", before: 0.2, now: 0.8 }, { id: "c2" }] },
  });
  expect((await project.rubric("verify")).stdout).toMatch(
    /The challenge\. Flipped.*\n +c1 +fail +0.200 -> 0.800/,
  );

  judge.score = usual;
  const cases = "labeled-sets/ui/cases.jsonl";
  project.write({ [cases]: project.read(cases).replace(/"commit":"\w+"/, `"commit":"${"0".repeat(40)}"`) });
  expect(await verify()).toMatchObject({
    code: 3,
    challenge: {
      rescored: 2,
      unscored: [{ id: "c0", error: expect.stringContaining("Git lacks the file") }],
    },
  });
});

function rewriteChallenge(project, fields) {
  const version = readVersion(project.root, "ui", 1);
  Object.assign(version.challenge, fields);
  project.write({
    "rubrics/ui/versions/v1.json": JSON.stringify({ ...version, hash: versionHash(version) }),
  });
}

test("offline, its figures must follow from its scores, and it may refute no pinned bad case", async ({
  project,
  judge,
}) => {
  await releaseChallenge({ project, judge }, "enforce");
  expect((await project.rubric("verify", "--offline")).code).toBe(0);
  const labels = "labeled-sets/ui/labels.jsonl";
  project.write({ [labels]: project.read(labels).replaceAll('"source"', '"pinned":true,"source"') });
  rewriteChallenge(project, { threshold: 0.1 });
  const [found] = (await project.json("verify", "--offline")).rubrics;
  expect(found.problems[0]).toContain("wrongRefutations.count as 0, and its scores give 1");
  expect(found.challenge.pinnedFailures).toMatchObject([{ id: "c1" }]);
  expect(judge.requests).toEqual([]);
});

test("the workflow passes the key of a built-in judge that only the challenge uses", async ({
  project,
  judge,
}) => {
  await releaseChallenge({ project, judge }, "shadow");
  expect(keyVariables(project.root)).toEqual([]);
  rewriteChallenge(project, { judge: { name: "jev", kind: "system-one", model: "jev-1" } });
  expect(keyVariables(project.root)).toEqual(["TYPESAFE_API_KEY"]);
});

test.for(["run", "challenge"])(
  "%s --record gives a teammate the challenge's figures",
  async (command, { project, judge }) => {
    await writeChallenge({ project, judge });
    await project.rubric("run", "ui", "--record");
    const own = await project.json("challenge", "ui", "--threshold", "0.5");
    await project.rubric(command, "ui", "--record");
    rmSync(project.path(".rubric"), { recursive: true });
    expect(await project.json("challenge", "ui", "--threshold", "0.5")).toMatchObject({
      requests: 0,
      unscored: 0,
      cases: own.cases,
    });
  },
);

test("easy fillers do not loosen the suggested threshold", () => {
  const cases = [
    { id: "true", label: "fail", rejected: true, score: 0.7 },
    ...[0.5, 0.9].map((score) => ({ id: "false", label: "pass", rejected: true, score })),
    ...Array.from({ length: 58 }, () => ({ id: "other", label: "fail", rejected: false, score: 0.1 })),
    ...Array.from({ length: 60 }, () => ({ id: "more", label: "fail", rejected: false, score: 0.2 })),
  ];
  expect(challengeEvidence(cases, suggestRefutingThreshold(cases, 0.05), 0)).toMatchObject({
    wrongRefutations: { count: 0, of: 1 },
    rightRefutations: { count: 1, of: 2 },
  });
});
