import { expect, onTestFinished } from "vitest";
import { scoreCalibrated } from "@/lib/scoring/score-calibrated";
import { NO_STORE } from "@/lib/scoring/stores/score-store";
import { test } from "@/tests/support/fixtures";
import { judgeKey, pickJudge, readJudges } from "../judge-settings";
import { METHODS } from "./methods";
import { DEFAULT_WEIGHTS_NAME } from "./model-files";

function scoreUnder(project, ...methods) {
  const pending = methods.map((method) => ({
    state: { code: 'assert_text "Your cart"' },
    question: {
      name: `ui v${method}`,
      question: { statement: "It asserts text.", trueWhen: ["assert_text"], falseWhen: [] },
      judge: { name: "local", kind: "local", model: `${DEFAULT_WEIGHTS_NAME}#method-${method}` },
      maxChars: 1000,
    },
  }));
  return scoreCalibrated(
    { repo: project.root, judges: () => readJudges(project.root), store: NO_STORE },
    pending,
  );
}

test("each version is judged by its own method, when there are two", async ({ project }) => {
  const [before] = await scoreUnder(project, 1);
  METHODS.set(2, { answer: async ({ questions }) => questions.map(() => ({ score: 0.25 })) });
  onTestFinished(() => METHODS.delete(2));
  expect(before.score).toBeGreaterThan(0.9);
  expect(await scoreUnder(project, 1, 2)).toMatchObject([
    { score: before.score, model: expect.stringMatching(/#method-1$/) },
    { score: 0.25, model: expect.stringMatching(/#method-2$/) },
  ]);
});

test("a method that this build lacks gives no score, and says to upgrade", async ({ project }) => {
  expect(await scoreUnder(project, 7)).toEqual([
    { error: { kind: "setup", message: expect.stringMatching(/lacks method 7.*Upgrade/) } },
  ]);
});

test("two methods never share stored scores, and the first keeps its key", ({ project }) => {
  const settings = pickJudge(readJudges(project.root), "local");
  expect(judgeKey({ ...settings, method: 1 })).toBe(judgeKey(settings));
  expect(judgeKey({ ...settings, method: 2 })).not.toBe(judgeKey(settings));
});
