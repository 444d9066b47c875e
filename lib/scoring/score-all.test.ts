import { describe, expect } from "vitest";
import { openJudge } from "@/lib/judges/open-judge";
import { test } from "@/tests/support/fixtures";
import { wordingOf } from "./request-keys";
import { scoreAll } from "./score-all";
import { openFileStore } from "./stores/file-store";
import { NO_STORE } from "./stores/score-store";
import { sqliteStore } from "./stores/sqlite-store";

const wordingNamed = (id) => ({
  ...wordingOf({ id, statement: `It is ${id}.`, trueWhen: [], falseWhen: [] }),
  calibratedModel: "scripted-1",
});
const [FIRST, SECOND] = ["first", "second"].map(wordingNamed);
const GOOD = { id: "good", state: { code: "assert_text" } };
const THIN = { id: "thin", state: { code: "visit" } };

async function score(project, fields = {}, options = {}) {
  const judge = await openJudge(project.root);
  return scoreAll({ judge, store: NO_STORE, wordings: [FIRST], items: [GOOD, THIN], ...fields }, options);
}

describe.for([
  ["SQLite", (repo) => sqliteStore(repo, []), 0],
  ["a file", openFileStore, 0],
  ["nothing", () => NO_STORE, 2],
])("with %s as its store", ([, open, askedAgain]) => {
  test("it gives the same scores, and asks again only for what is not kept", async ({ project, judge }) => {
    const store = open(project.root);
    for (const requests of [2, askedAgain]) {
      const scoring = await score(project, { store });
      expect(scoring.requests).toBe(requests);
      expect([GOOD, THIN].map((item) => scoring.resultOf(item, FIRST))).toMatchObject([
        { score: 0.9, model: "scripted-1" },
        { score: 0.1, model: "scripted-1" },
      ]);
    }
    expect(judge.requests).toHaveLength(2 + askedAgain);
  });

  test("one subject's error is its own, and is never kept as a score", async ({ project, judge }) => {
    const store = open(project.root);
    judge.intercept = ({ body }) => (body.state.code === "visit" ? { status: 400 } : undefined);
    const failed = await score(project, { store });
    expect(failed.resultOf(GOOD, FIRST).score).toBe(0.9);
    expect(failed.resultOf(THIN, FIRST)).toEqual({
      error: { kind: "subject", message: expect.stringContaining("HTTP 400") },
    });
    judge.intercept = () => undefined;
    expect((await score(project, { store })).resultOf(THIN, FIRST).score).toBe(0.1);
  });
});

test("equal states share one request, each with its own wordings", async ({ project, judge }) => {
  const items = [FIRST, SECOND].map((wording) => ({ ...GOOD, wordings: [wording] }));
  await score(project, { wordings: [FIRST, SECOND], items: [...items, { ...THIN, wordings: [SECOND] }] });
  expect(judge.requests.map(({ body }) => [body.state.code, Object.keys(body.questions).length])).toEqual([
    ["assert_text", 2],
    ["visit", 1],
  ]);
});

test("repeats are averaged", async ({ project, judge }) => {
  judge.score = () => judge.requests.length / 10;
  const scoring = await score(project, { items: [GOOD], repeats: 3 }, { concurrency: 1 });
  expect(scoring.resultOf(GOOD, FIRST)).toMatchObject({ score: 0.2, repeats: [0.1, 0.2, 0.3] });
});

test.for([
  ["setup", { status: 401 }, {}],
  ["outage", { status: 429, headers: { "retry-after": "600" } }, {}],
  ["late", new Promise(() => undefined), { budget: { seconds: 0.05 } }],
  ["cancelled", undefined, { signal: AbortSignal.abort() }],
])(
  "what stops it all is each pair's error, of kind %s",
  async ([kind, reply, options], { project, judge }) => {
    judge.intercept = () => reply;
    const scoring = await score(project, {}, options);
    expect([GOOD, THIN].map((item) => scoring.resultOf(item, FIRST).error.kind)).toEqual([kind, kind]);
  },
);
