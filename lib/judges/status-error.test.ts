import { describe, expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { endless, never } from "@/tests/support/loopback";
import { openJudge } from "./open-judge";

const questions = [{ statement: "It is so.", trueWhen: [], falseWhen: [] }];
const fault = (status, error) => () => ({ status, body: { error } });

const FAULTS = [
  [
    "OpenRouter's moderation",
    fault(403, {
      code: 403,
      message: "Refused",
      metadata: { reasons: ["violence"], flagged_input: "SECRET" },
    }),
    "case",
    "moderation",
  ],
  [
    "OpenRouter's guardrail",
    fault(403, { code: 403, message: "Request blocked: SECRET" }),
    "case",
    "guardrail",
  ],
  [
    "a key without rights",
    fault(403, { message: "Project SECRET has no access" }),
    "fatal",
    "refused the key",
  ],
  ["a firewall's page", () => ({ status: 403, body: "<h1>SECRET</h1>" }), "case", "firewall"],
  ["a 502 inside a 200", fault(200, { code: 502, message: "SECRET" }), "passing", "failed (HTTP 502)"],
  ["a 429 inside a 200", fault(200, { code: 429, message: "SECRET" }), "rate-limit", "limiting requests"],
  [
    "OpenAI's spent quota",
    fault(429, { message: "SECRET", type: "insufficient_quota", code: "insufficient_quota" }),
    "fatal",
    "no credit left",
  ],
  [
    "a rate limit that echoes the code",
    fault(429, { message: "Slow down", metadata: { raw: "insufficient_quota" } }),
    "rate-limit",
    "limiting requests",
  ],
  [
    "llama.cpp's batch size",
    fault(500, {
      code: 500,
      message: "input (900 tokens) is too large to process. increase the physical batch size",
      type: "server_error",
    }),
    "case",
    "--ubatch-size",
  ],
  ["a model that cannot decide", fault(501, { code: 501, message: "SECRET" }), "fatal", "and model"],
  ["Ollama's 64 KiB", fault(413, "SECRET"), "case", "maxStateChars"],
  ["an endless reply", () => ({ body: endless() }), "case", "limit of 10 MB"],
  ["an endless error", () => ({ status: 500, body: endless() }), "case", "limit of 10 MB"],
];

describe.for(["system-one", "logprobs"])("a %s judge", (kind) => {
  async function failure({ project, judge }, settings = {}) {
    project.writeJudge({ ...judge.settings, kind, ...settings });
    return (await openJudge(project.root)).ask({ state: { code: "x" }, questions }).catch((error) => error);
  }

  test.for(FAULTS)("names the cause of %s", async ([, reply, failureKind, words], { project, judge }) => {
    judge.intercept = reply;
    const error = await failure({ project, judge });
    expect(error).toMatchObject({ kind: failureKind, message: expect.stringContaining(words) });
    expect(error.message).not.toContain("SECRET");
  });

  test("gives up on a server that never answers", async ({ project, judge }) => {
    judge.intercept = never;
    expect(await failure({ project, judge }, { timeoutSeconds: 0.05 })).toMatchObject({
      kind: "passing",
      message: expect.stringContaining("within 0.05 s"),
    });
  });
});
