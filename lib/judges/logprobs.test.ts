import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { openJudge } from "./open-judge";

async function ask({ project, judge }) {
  project.writeJudge({ kind: "logprobs", url: `${judge.url}/v1`, model: "chat" });
  const questions = [{ statement: "It is so.", trueWhen: [], falseWhen: [] }];
  return (await (await openJudge(project.root)).ask({ state: { code: "assert_text" }, questions }))
    .answers[0];
}

test("the score is the share of yes among yes and no, over their spellings", async ({ project, judge }) => {
  expect((await ask({ project, judge })).score).toBeCloseTo(0.9, 10);
  const { messages, ...fields } = judge.requests[0].body;
  expect(fields).toMatchObject({ max_tokens: 1, logprobs: true, top_logprobs: 20, reasoning_effort: "none" });
  expect(messages[0].content).toMatch(/^<code>\nassert_text[\s\S]*It is so\./);
});

test.for([
  [null, "no logprobs"],
  [
    {
      content: [
        {
          top_logprobs: [
            { token: "<think>", logprob: 0 },
            { token: "yes", logprob: -12 },
          ],
        },
      ],
    },
    "thinking",
  ],
])("a reply that holds no answer is an error (%#)", async ([logprobs, words], { project, judge }) => {
  judge.intercept = () => ({ body: { choices: [{ logprobs }] } });
  expect(await ask({ project, judge })).toEqual({ error: expect.stringContaining(words) });
});

test("a server that refuses the thinking fields is asked without them", async ({ project, judge }) => {
  judge.intercept = ({ body }) =>
    body.chat_template_kwargs && { status: 400, body: { error: "unknown chat_template_kwargs" } };
  expect((await ask({ project, judge })).score).toBeCloseTo(0.9);
});

test.for([
  [4096, { error: expect.stringContaining("OLLAMA_CONTEXT_LENGTH") }],
  [4095, { score: 1 }],
])(
  "a prompt that fills Ollama's window was cut, and gets no score (%#)",
  async ([prompt_tokens, answer], { project, judge }) => {
    const choices = [{ logprobs: { content: [{ top_logprobs: [{ token: "yes", logprob: 0 }] }] } }];
    judge.intercept = () => ({
      body: { system_fingerprint: "fp_ollama", usage: { prompt_tokens }, choices },
    });
    expect(await ask({ project, judge })).toEqual(answer);
  },
);
