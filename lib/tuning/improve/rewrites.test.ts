import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { endless } from "@/tests/support/loopback";
import { openAiRefusal } from "@/tests/support/openai";
import { openRewriter } from "./rewrites";

const question = { statement: "It asserts text.", trueWhen: [], falseWhen: [] };
const BRIEF = { question, passWhen: true, hardest: [], rejected: [], editWords: 8 };
const EDIT = { side: "trueWhen", from: null, to: "It expects a heading" };

function rewrite({ project, judge }, model) {
  project.writeJudge({ kind: "logprobs", url: judge.url, model });
  return openRewriter(project.root, "scripted")(BRIEF);
}

test.for([
  ["gpt-5.4", "none"],
  ["o4-mini", "low"],
])("OpenAI's %s writes, with reasoning at %s", async ([model, effort], { project, judge }) => {
  const choices = [{ message: { content: JSON.stringify({ edits: [EDIT] }) } }];
  judge.intercept = (request) => openAiRefusal(request) ?? { body: { choices } };
  expect(await rewrite({ project, judge }, model)).toMatchObject([EDIT]);
  expect(judge.requests.at(-1).body).toMatchObject({
    reasoning_effort: effort,
    response_format: { type: "json_schema" },
  });
});

test("an endless reply is cut off", async ({ project, judge }) => {
  judge.intercept = () => ({ body: endless() });
  await expect(rewrite({ project, judge }, "writer")).rejects.toThrow("limit of 10 MB");
});
