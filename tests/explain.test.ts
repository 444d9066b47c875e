import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";
import { literalReader, writeSecondStory } from "./support/second-story";

const steps = (count) => Array.from({ length: count }, (_, index) => `click_on "Step ${index}"\n`).join("");
const explain = (project, ...flags) => project.json("explain", "ui", "c0", "--variant", "first", ...flags);

function writeCase(project, code, fields = {}) {
  const variant = { id: "first", statement: "It is good.", trueWhen: ["expects visible text"], ...fields };
  project.writeRubric("ui", { variants: [{ ...variant, threshold: 0.5 }] });
  project.writeSet("ui", [
    { code, label: "pass" },
    { code: "held", split: "holdout" },
  ]);
}

test("three words are found to carry a score, within the estimate, and can be dropped", async ({
  project,
  judge,
}) => {
  judge.score = literalReader;
  writeSecondStory(project);
  const forecast = await project.json("explain", "safe", "3f9a", "--dry-run");
  expect(judge.requests).toHaveLength(0);
  const found = await project.json("explain", "safe", "3f9a");
  expect(found).toMatchObject({
    cause: "wording",
    score: 0.73,
    noise: { effect: 0 },
    truncation: { effect: 0.017 },
  });
  expect(found.phrases[0]).toMatchObject({ text: "with no spec", scoreWithout: 0.016 });
  // Five repeats, one batch of every phrase, and five cuts.
  expect([found.requests, judge.requests.length]).toEqual([11, 11]);
  expect(forecast.requests).toBeGreaterThanOrEqual(11);

  expect(await project.json("explain", "safe", "3f9a", "--add-variant")).toMatchObject({
    requests: 5,
    added: "first-2",
  });
  expect(project.read("rubrics/safe/rubric.yaml")).toMatch(/- a behavior change\n/);
});

test("noise is named even though some phrase moves as far by luck, and the stored score stays", async ({
  project,
  judge,
}) => {
  let asked = 0;
  judge.score = () => [0.4, 0.6, 0.5, 0.45, 0.55, 0.5, 0.4, 0.65][asked++ % 8];
  writeCase(project, "visit cart");
  await project.rubric("run", "ui");
  asked = 1;
  const found = await explain(project);
  expect(found).toMatchObject({ cause: "noise", score: 0.4, noise: { effect: 0.2 } });
  expect(found.phrases[0].move).toBe(0.25);
  expect((await project.json("review", "ui")).cases).toMatchObject([{ id: "c0", score: 0.4 }]);
});

test("a cut that only removes the evidence is not the cause; length itself can be", async ({
  project,
  judge,
}) => {
  judge.score = ({ code }) => (code.includes("have_section") ? 0.415 : 0.02);
  writeCase(project, `${steps(15)}have_section "Employees"\n${steps(25)}`);
  const found = await explain(project);
  expect(found.truncation.cuts[0].score).toBe(0.02);
  expect(found).toMatchObject({ cause: "unclear", truncation: { effect: 0 } });

  // The new model's name sets the cached scores aside.
  judge.model = "scripted-2";
  judge.score = ({ code }) => (code.length > 400 ? 0.3 : 0.9);
  expect(await explain(project)).toMatchObject({ cause: "truncation", score: 0.3, model: "scripted-2" });
});

test("evidence in the part that did not fit makes truncation the cause", async ({ project, judge }) => {
  project.writeJudge({ ...judge.settings, maxStateChars: 500 });
  writeCase(project, `${steps(30)}assert_text "Done"\n${steps(30)}`);
  const found = await explain(project);
  expect(found).toMatchObject({ cause: "truncation", score: 0.1, truncation: { effect: 0.8 } });
});

test("the shortest of equal phrases leads, and the bound keeps whole lines", async ({ project, judge }) => {
  judge.score = (_state, { criteria }) => (criteria?.true?.includes("visible") ? 0.9 : 0.2);
  writeCase(project, "visit cart");
  const texts = ({ phrases }) => phrases.map(({ text }) => text);
  expect(texts(await explain(project)).slice(0, 4)).toEqual([
    "visible",
    "visible text",
    "expects visible",
    "expects visible text",
  ]);
  const bounded = await explain(project, "--max-phrases", "1");
  expect(texts(bounded)).toEqual(["expects visible text"]);
  expect(bounded.stderr).toContain("5 phrases went untested");
});

test("a score that fails is counted apart, and bad input is refused before any request", async ({
  project,
  judge,
}) => {
  writeCase(project, "visit cart");
  expect((await project.rubric("explain", "ui", "c1")).text).toContain("is in the holdout");
  expect(await project.rubric("explain", "ui", "c0", "--add-variant", "absent")).toMatchObject({ code: 2 });
  expect(judge.requests).toHaveLength(0);

  judge.score = (_state, { criteria }) => (criteria?.true ? 0.9 : null);
  const found = await explain(project);
  expect(found).toMatchObject({ code: 3, cause: "unclear" });
  expect([found.errors.length, found.phrases.length]).toEqual([1, 5]);
});

test("the live version is explained after its wording has left the draft", async ({ project, judge }) => {
  await goLive({ project, judge });
  project.writeRubric("ui", { variants: [{ id: "next", statement: "Other." }] });
  const found = await project.json("explain", "ui", "c0", "--variant", "@live");
  expect(found).toMatchObject({
    variant: "@live",
    score: 0.9,
    question: { statement: "The test asserts visible text." },
  });
});

test("run and explain warn of a negation under the local judge alone", async ({ project, judge: _judge }) => {
  writeCase(project, "visit cart", { falseWhen: ["never calls sleep"] });
  for (const command of [
    ["run", "ui"],
    ["explain", "ui", "c0"],
  ]) {
    const local = await project.rubric(...command, "--dry-run", "--judge", "local");
    expect(local.stderr).toContain('"never" in "never calls sleep"');
    expect((await project.rubric(...command, "--dry-run")).stderr).toBe("");
  }
});
