import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { openJudge } from "./open-judge";

const questions = [1, 2, 3, 4, 5].map((n) => ({
  statement: `${n}`.repeat(10_000),
  trueWhen: [],
  falseWhen: [],
}));
const asOllama = ({ body }) =>
  JSON.stringify(body).length > 64 * 1024 && { status: 413, body: { error: "request too large" } };

test("questions that are too long together are asked in parts", async ({ project, judge }) => {
  judge.intercept = asOllama;
  judge.score = (_state, { instructions }) => Number(instructions[0]) / 10;
  const reply = await (await openJudge(project.root)).ask({ state: { code: "x".repeat(40_000) }, questions });
  expect(reply).toMatchObject({
    answers: [0.1, 0.2, 0.3, 0.4, 0.5].map((score) => ({ score })),
    inputTokens: 300,
  });
});

test("a subject that is too long alone is not tried with every question", async ({ project, judge }) => {
  judge.intercept = asOllama;
  const asking = (await openJudge(project.root)).ask({ state: { code: "x".repeat(70_000) }, questions });
  await expect(asking).rejects.toThrow("too long for the judge (HTTP 413)");
  expect(judge.requests.map(({ body }) => Object.keys(body.questions).length)).toEqual([5, 2, 1]);
});

test("a large request is not compressed, since a local server could not read it", async ({
  project,
  judge,
}) => {
  await (await openJudge(project.root)).ask({ state: { code: "x" }, questions });
  expect(judge.requests[0].headers["content-encoding"]).toBeUndefined();
});
