import { subscribe, unsubscribe } from "node:diagnostics_channel";
import { describe, expect, vi } from "vitest";
import { withEmptyMemory } from "@/tests/support/embedded-judge";
import { test as base } from "@/tests/support/fixtures";
import { openJudge } from "./open-judge";

const GOOD = { path: "a_test.rb", code: 'visit cart_path\nassert_text "Your cart"' };
const THIN = { path: "a_test.rb", code: "visit cart_path\nassert_current_path cart_path" };
const TEXT = { statement: "It asserts text.", trueWhen: ["assert_text"], falseWhen: ["assert_current_path"] };
const OTHER = { statement: "It deletes a record.", trueWhen: [], falseWhen: [] };

// The two remote kinds talk to a scripted server; `local` is the real model.
describe.for(["system-one", "logprobs", "local"])("a %s judge", (kind) => {
  const test = base.extend({
    subject: async ({ project, judge }, use) => {
      const { score } = judge;
      judge.score = (state, { instructions }) => (instructions.includes("deletes") ? 0.02 : score(state));
      project.writeJudge(kind === "local" ? { kind } : { ...judge.settings, kind });
      const subject = await openJudge(project.root);
      await subject.prepare();
      await use(subject);
    },
  });

  test("names its model and gives a probability for each question, in order", async ({ subject }) => {
    const { model, answers } = await subject.ask({ state: GOOD, questions: [OTHER, TEXT] });
    expect(model).toMatch(kind === "local" ? /MiniLM.*method-1$/ : /^scripted-1$/);
    const [low, high] = answers.map(({ score }) => score);
    expect([0 <= low, low < high, high <= 1]).toEqual([true, true, true]);
  });

  test("reads the state", async ({ subject }) => {
    const [good, thin] = await Promise.all(
      [GOOD, THIN].map((state) => subject.ask({ state, questions: [TEXT] })),
    );
    expect(good.answers[0].score).toBeGreaterThan(0.8);
    expect(thin.answers[0].score).toBeLessThan(0.2);
  });

  test("scores a question the same alone and in company", async ({ subject, judge }) => {
    const together = await withEmptyMemory(subject).ask({ state: GOOD, questions: [OTHER, TEXT] });
    const alone = await withEmptyMemory(subject).ask({ state: GOOD, questions: [TEXT] });
    expect(alone.answers).toEqual(together.answers.slice(1));
    // A remote judge's part is to put the question in the same words.
    const asked = judge.requests.flatMap(({ body }) => body.messages ?? Object.values(body.questions));
    expect(asked).toEqual(kind === "local" ? [] : [expect.anything(), asked[2], asked[1]]);
  });

  test("describes exactly what it sends, and sends nothing else", async ({ subject, judge }) => {
    const request = { state: GOOD, questions: [TEXT] };
    const onSocket = vi.fn();
    subscribe("net.client.socket", onSocket);
    const { model } = await subject.ask(request);
    unsubscribe("net.client.socket", onSocket);
    const sent = judge.requests.map(({ url, body }) => ({ url: judge.url + url, body }));
    expect(onSocket).toHaveBeenCalledTimes(kind === "local" ? 0 : 1);
    expect([subject.describe(request)]).toEqual(
      kind === "local" ? [{ url: null, body: { model, ...request } }] : sent,
    );
  });

  test("gives no score once cancelled", async ({ subject }) => {
    await expect(subject.ask({ state: GOOD, questions: [TEXT] }, AbortSignal.abort())).rejects.toThrow();
  });
});
