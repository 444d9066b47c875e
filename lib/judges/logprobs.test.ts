import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { openAiRefusal } from "@/tests/support/openai";
import { openJudge } from "./open-judge";

const QUESTIONS = [{ statement: "It is so.", trueWhen: [], falseWhen: [] }];

async function ask({ project, judge }, code = "assert_text") {
  project.writeJudge({ kind: "logprobs", url: `${judge.url}/v1`, model: "chat" });
  return (await (await openJudge(project.root)).ask({ state: { code }, questions: QUESTIONS })).answers[0];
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

test("a server that refuses one thinking field is still sent the other", async ({ project, judge }) => {
  judge.intercept = ({ body }) =>
    body.chat_template_kwargs && { status: 400, body: { error: "unknown chat_template_kwargs" } };
  expect((await ask({ project, judge })).score).toBeCloseTo(0.9);
  expect(judge.requests[1].body.reasoning_effort).toBe("none");
});

/** Ollama, with a tokenizer of four characters a token. `keep` gives what is left of a prompt past the window. */
function ollama(window, keep) {
  const choices = [{ logprobs: { content: [{ top_logprobs: [{ token: "yes", logprob: 0 }] }] } }];
  return ({ body }) => {
    const tokens = Math.ceil(body.messages[0].content.length / 4);
    const prompt_tokens = tokens < window ? tokens : keep(window);
    return { body: { system_fingerprint: "fp_ollama", usage: { prompt_tokens }, choices } };
  };
}
const halfAnd = (kept) => (window) => window - Math.floor((window - kept) / 2);
const PROMPT_CHARS = 94;
const codeOf = (tokens) => "x".repeat(tokens * 4 - PROMPT_CHARS);

test.for([
  [4096, (window) => window],
  [4096, (window) => window - 1],
  [4096, halfAnd(4)],
  [4096, halfAnd(5)],
  [8192, halfAnd(25)],
  [10_000, halfAnd(4)],
  [3333, halfAnd(4)],
])("a prompt that Ollama cut gets no score (window %i, %#)", async ([window, keep], { project, judge }) => {
  judge.intercept = ollama(window, keep);
  expect(await ask({ project, judge }, codeOf(window + 10))).toEqual({
    error: expect.stringContaining("OLLAMA_CONTEXT_LENGTH"),
  });
});

test.for([
  [2050, 2],
  [1700, 1],
])(
  "a whole prompt of %i tokens gets its score, in %i requests",
  async ([tokens, requests], { project, judge }) => {
    judge.intercept = ollama(4096, halfAnd(4));
    expect(await ask({ project, judge }, codeOf(tokens))).toEqual({ score: 1 });
    expect(Math.ceil(judge.requests[0].body.messages[0].content.length / 4)).toBe(tokens);
    expect(judge.requests).toHaveLength(requests);
  },
);

test("a GPT-5 model judges with reasoning off, and its refusals are learned once", async ({
  project,
  judge,
}) => {
  judge.intercept = openAiRefusal;
  project.writeJudge({ kind: "logprobs", url: judge.url, model: "gpt-5.4" });
  const subject = await openJudge(project.root);
  const request = { state: { code: "assert_text" }, questions: QUESTIONS };
  const replies = await Promise.all([subject.ask(request), subject.ask(request)]);
  expect(replies.map(({ answers }) => answers[0].score)).toEqual([expect.closeTo(0.9), expect.closeTo(0.9)]);
  judge.requests.length = 0;
  await subject.ask(request);
  expect(judge.requests).toMatchObject([{ body: { reasoning_effort: "none", top_logprobs: 5 } }]);
});

test("a model that must reason stops the run, since it gives no logprobs", async ({ project, judge }) => {
  judge.intercept = openAiRefusal;
  project.writeJudge({ kind: "logprobs", url: judge.url, model: "o4-mini" });
  await expect(
    (await openJudge(project.root)).ask({ state: {}, questions: QUESTIONS }),
  ).rejects.toMatchObject({
    kind: "fatal",
    message: expect.stringContaining("gives no logprobs for o4-mini"),
  });
});

test("a server that refuses every field is not asked for ever", async ({ project, judge }) => {
  const error = "chat_template_kwargs reasoning_effort 'low' 'temperature' 'max_tokens' is not supported";
  judge.intercept = () => ({ status: 400, body: { error } });
  await expect(ask({ project, judge })).rejects.toThrow("rejected the request (HTTP 400)");
  expect(judge.requests).toHaveLength(6);
});
