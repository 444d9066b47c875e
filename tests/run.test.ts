import { rmSync } from "node:fs";
import { setTimeout as sleep } from "node:timers/promises";
import Sqlite from "better-sqlite3";
import { beforeEach, expect, vi } from "vitest";
import { test } from "./support/fixtures";
import { never } from "./support/loopback";
import { mixedCases } from "./support/project";

const TWO = [
  { id: "first", statement: "It asserts text.", trueWhen: ["a heading", "a message"] },
  { id: "second", statement: "It is good.", falseWhen: ["only the path"] },
];

beforeEach(({ project }) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(10));
});

test("all variants of a case travel in one request, with no label and no other case", async ({
  project,
  judge,
}) => {
  project.writeRubric("ui", { variants: TWO });
  expect(await project.json("run", "ui")).toMatchObject({
    code: 0,
    requests: 10,
    scored: 20,
    cached: 0,
    errors: 0,
  });
  expect(judge.requests[0].body).toEqual({
    model: "scripted",
    state: { code: 'assert_text "page 0"' },
    questions: {
      q0: { type: "noul", instructions: "It asserts text.", criteria: { true: "a heading\na message" } },
      q1: { type: "noul", instructions: "It is good.", criteria: { false: "only the path" } },
    },
  });
});

test("a reply that cannot be saved stops the run as unfinished, not as bad set-up", async ({
  project,
  judge,
}) => {
  await project.rubric("run", "ui", "--dry-run");
  new Sqlite(project.path(".rubric/workbench.db"))
    .exec("CREATE TRIGGER full BEFORE INSERT ON scores BEGIN SELECT RAISE(FAIL, 'no room'); END")
    .close();
  expect(await project.rubric("run", "ui")).toMatchObject({
    code: 3,
    stderr: expect.stringContaining("no room"),
  });
  expect(judge.requests).toHaveLength(1);
});

test("a dry run estimates and asks nothing", async ({ project, judge }) => {
  project.writeJudge({ ...judge.settings, questionsPerRequest: 1, pricePerMillionTokens: 1000 });
  project.writeRubric("ui", { variants: TWO });
  const { requests, estimate } = await project.json("run", "ui", "--dry-run");
  expect(requests).toBe(20);
  expect(estimate.tokens).toBeGreaterThan(100);
  expect(estimate.cost).toBeCloseTo(estimate.tokens / 1000);
  expect(judge.requests).toHaveLength(0);
});

test("three repeats make three calls, and then none", async ({ project, judge }) => {
  project.writeSet("ui", mixedCases(1));
  expect(await project.json("run", "ui", "--repeats", "3")).toMatchObject({ requests: 3, scored: 3 });
  expect(await project.json("run", "ui", "--repeats", "3")).toMatchObject({ requests: 0, cached: 3 });
  expect(judge.requests).toHaveLength(3);
});

test("a new model, URL or criterion is a miss; a new label, threshold or name is a hit", async ({
  project,
  judge,
}) => {
  const scored = async () => (await project.json("run", "ui")).scored;
  project.writeRubric("ui", { variants: TWO });
  await scored();
  await project.rubric("label", "ui", "c0", "fail");
  project.writeRubric("ui", { variants: [{ ...TWO[0], id: "renamed", threshold: 0.3 }, TWO[1]] });
  expect(await scored()).toBe(0);
  project.writeRubric("ui", { variants: [{ ...TWO[0], trueWhen: ["a heading"] }, TWO[1]] });
  expect(await scored()).toBe(10);
  project.writeJudge({ ...judge.settings, model: "other" });
  expect(await scored()).toBe(20);
  project.writeJudge({ ...judge.settings, url: judge.url.replace("127.0.0.1", "localhost") });
  expect(await scored()).toBe(20);
});

test("when another model answers, the old scores are asked again and never mixed in", async ({
  project,
  judge,
}) => {
  await project.rubric("run", "ui");
  Object.assign(judge, { model: "scripted-2", score: () => 0.7 });
  project.writeSet("ui", mixedCases(11));
  expect(await project.json("run", "ui")).toMatchObject({ scored: 11, model: "scripted-2" });
  expect(await project.json("report", "ui")).toMatchObject({
    model: "scripted-2",
    variants: [{ auc: 0.5, unscored: 0 }],
  });
});

test.for([
  ["null", { body: { model: "scripted-1", answers: { q0: { type: "noul", noul: null } } } }],
  ["1.3", { body: { model: "scripted-1", answers: { q0: { type: "noul", noul: 1.3 } } } }],
  ["a refusal", { body: { model: "scripted-1", answers: { q0: { type: "refusal" } } } }],
  ["no answer", { body: { model: "scripted-1", answers: {} } }],
  [
    "a truncated state",
    { body: { model: "scripted-1", answers: { q0: { noul: 0.9 } }, usage: { truncated: true } } },
  ],
  ["an HTML 200", { body: "<html>" }],
  ["an HTML 403", { status: 403, body: "<html>" }],
  ["a 422 that echoes the code", { status: 422, body: { detail: "SECRET CODE" } }],
  ["a lasting 529", { status: 529, headers: { "retry-after-ms": "1" } }],
])(
  "%s fails those cases alone, and the next run asks only for them",
  async ([, reply], { project, judge }) => {
    judge.intercept = ({ body }) => /page [04]/.test(body.state.code) && reply;
    const first = await project.json("run", "ui");
    expect(first).toMatchObject({ code: 3, scored: 8, errors: 2 });
    expect(JSON.stringify(first)).not.toContain("SECRET");
    expect((await project.json("report", "ui")).variants[0]).toMatchObject({
      good: 3,
      bad: 5,
      unscored: 2,
      errors: 2,
      falseRejections: 0,
    });
    judge.intercept = () => undefined;
    expect(await project.json("run", "ui")).toMatchObject({ code: 0, requests: 2, cached: 8 });
  },
);

test.for(["SIGKILL", "SIGINT"])(
  "after %s at 40 of 100, the next run asks for 60",
  async (signal, { project, judge }) => {
    project.writeSet("ui", mixedCases(100));
    judge.intercept = (_, count) => count > 40 && never();
    const running = project.rubric("run", "ui", "--concurrency", "1");
    await vi.waitUntil(() => judge.requests.length > 40, { timeout: 60_000 });
    running.child.kill(signal);
    expect((await running).code).toBe(signal === "SIGINT" ? 3 : null);
    judge.intercept = () => undefined;
    expect(await project.json("run", "ui")).toMatchObject({ requests: 60, cached: 40 });
  },
);

test("a judge that takes three at a time slows the run down and loses nothing", async ({
  project,
  judge,
}) => {
  project.writeSet("ui", mixedCases(60));
  judge.intercept = () =>
    judge.inFlight > 3
      ? { status: 429, headers: { "retry-after-ms": "30", "retry-after": "3600" } }
      : sleep(20);
  const { retries, ...result } = await project.json("run", "ui");
  expect(result).toMatchObject({ code: 0, scored: 60 });
  expect(retries).toBeGreaterThan(0);
  expect(retries).toBeLessThan(60);
});

test("an endless 429 stops after a few requests, and the run can resume", async ({ project, judge }) => {
  project.writeSet("ui", mixedCases(200));
  judge.intercept = () => ({ status: 429, headers: { "retry-after": "0" } });
  const stopped = await project.json("run", "ui");
  expect(stopped).toMatchObject({ code: 3, scored: 0, stderr: expect.stringContaining("429") });
  expect(judge.requests.length).toBeLessThan(50);
  judge.intercept = () => undefined;
  expect(await project.json("run", "ui")).toMatchObject({ code: 0, scored: 200 });
});

test("a bad key stops the run after one request and is never shown", async ({ project, judge }) => {
  project.writeJudge({ ...judge.settings, apiKeyEnv: "OFFICE_KEY" });
  expect((await project.rubric("run", "ui")).stderr).toContain("Set OFFICE_KEY");
  project.env = { OFFICE_KEY: "sesame", TYPESAFE_LOG_LEVEL: "debug" };
  judge.intercept = () => ({ status: 401, body: { detail: "sesame is wrong" } });
  const { code, text } = await project.rubric("run", "ui");
  expect(code).toBe(2);
  expect(text).toContain("Check the key in OFFICE_KEY");
  expect(text).not.toContain("sesame");
  expect(judge.requests.map(({ headers }) => headers.authorization)).toEqual(["Bearer sesame"]);
});

test("a key goes only to the judge that names it, and /v1 is not doubled", async ({ project, judge }) => {
  project.writeJudge({ ...judge.settings, url: `${judge.url}/v1/` });
  project.env = { TYPESAFE_API_KEY: "sesame" };
  expect(await project.json("run", "ui")).toMatchObject({ scored: 10 });
  expect(JSON.stringify(judge.requests)).not.toContain("sesame");
});

test("labels given during a run land, and so do its scores", async ({ project, judge }) => {
  const labelling = Promise.all(
    ["c0", "c2", "c4", "c6"].map((id) => project.rubric("label", "ui", id, "fail")),
  );
  judge.intercept = (_, count) => count === 5 && labelling.then(() => undefined);
  await project.rubric("run", "ui");
  expect((await project.json("report", "ui")).variants[0]).toMatchObject({ good: 1, bad: 9, unscored: 0 });
});

test("a recording shows results with no cache and no judge call", async ({ project, judge }) => {
  await project.rubric("run", "ui", "--record");
  rmSync(project.path(".rubric"), { recursive: true });
  expect(await project.json("report", "ui")).toMatchObject({
    recorded: 10,
    model: "scripted-1",
    variants: [{ auc: 1 }],
  });
  expect(await project.json("run", "ui")).toMatchObject({ requests: 0 });
  expect(judge.requests).toHaveLength(10);
});

test("a corrupt cache is set aside and rebuilt", async ({ project, judge }) => {
  project.write({ ".rubric/workbench.db": "not a database, but long enough to be taken for one".repeat(20) });
  expect(await project.json("run", "ui")).toMatchObject({
    scored: 10,
    stderr: expect.stringContaining("corrupt"),
  });
  expect(judge.requests).toHaveLength(10);
});

test("--fresh replaces every stored repeat", async ({ project, judge }) => {
  project.writeRubric("ui");
  project.writeSet("ui", mixedCases(2));
  await project.rubric("run", "ui", "--repeats", "2");
  judge.score = ({ code }) => (code.includes("assert_text") ? 0.6 : 0.4);
  expect(await project.json("run", "ui", "--fresh")).toMatchObject({ requests: 4, cached: 0 });
  expect((await project.json("report", "ui")).variants).toMatchObject([{ gap: 0.2 }]);
});
