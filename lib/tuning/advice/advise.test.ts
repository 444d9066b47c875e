import { expect, test } from "vitest";
import { rubricSchema } from "@/lib/rubrics/rubric-schema";
import { calibrate } from "../calibrate";
import { advise } from "./advise";

const FORMS = {
  calls: { pattern: { regex: "a" } },
  learned: { learned: {} },
  plain: { statement: "It is good." },
};

/** Each variant is `[good cases that it blocks, bad cases that it misses]`, or a function that scores a row. */
function adviceFor(
  variants,
  { good = 60, bad = 40, source = "person", isMatcher = true, extra = () => ({}) } = {},
) {
  const rubric = rubricSchema.parse({
    subject: "test",
    repair: "Fix it.",
    variants: Object.entries(variants).map(([id, errors]) => ({
      id,
      ...FORMS[id],
      ...(id !== "calls" && Array.isArray(errors) && { threshold: 0.5 }),
    })),
  });
  const rows = Array.from({ length: good + bad }, (_, index) => {
    const [isGood, at] = [index < good, index < good ? index : index - good];
    const scoreOf = (errors) =>
      Array.isArray(errors) ? Number(isGood ? at >= errors[0] : at < errors[1]) : errors(isGood, at);
    const scores = Object.fromEntries(Object.entries(variants).map(([id, errors]) => [id, scoreOf(errors)]));
    return {
      id: `c${index}`,
      set: "own",
      label: isGood ? "pass" : "fail",
      source,
      scores,
      ...extra(isGood, at),
    };
  });
  const tuning = { rubric, rows, model: "m", live: null };
  return advise(rubric, tuning, calibrate(rubric.variants, tuning), isMatcher);
}

test.each([
  ["the fewest misses win", { calls: [0, 10], learned: [0, 8], plain: [0, 2] }, "plain"],
  ["a simpler one may miss 5 points more", { calls: [0, 5], learned: [0, 4], plain: [0, 2] }, "learned"],
  ["the simplest of those that are near", { calls: [1, 3], learned: [0, 2], plain: [0, 2] }, "calls"],
  ["one that surely breaks the target is out", { calls: [7, 0], plain: [1, 9] }, "plain"],
  ["one that only may break it is not", { calls: [6, 0], plain: [1, 9] }, "calls"],
  ["none beats chance", { calls: [3, 37], plain: [0, 39] }, null],
])("%s", (_name, variants, recommended) => {
  expect(adviceFor(variants).recommended).toBe(recommended);
});

test("among few bad cases, a simpler one may miss one more", () => {
  expect(adviceFor({ calls: [0, 1], plain: [0, 0] }, { bad: 10 }).recommended).toBe("calls");
  expect(adviceFor({ calls: [0, 2], plain: [0, 0] }, { bad: 10 }).recommended).toBe("plain");
});

test("presumed labels break no target, but many blocks of them are to be looked at first", () => {
  expect(adviceFor({ calls: [10, 0] }, { source: "history" })).toMatchObject({
    recommended: "calls",
    step: "publish",
  });
  expect(adviceFor({ calls: [30, 0] }, { source: "history" })).toMatchObject({
    recommended: "calls",
    step: "label",
  });
});

test("a proposed pattern gets only the credit that proposing it again earns", () => {
  const extra = (isGood, at) => ({ reproposed: { calls: Number(isGood || at < 20) } });
  expect(adviceFor({ calls: [0, 0], plain: [0, 5] }, { extra }).recommended).toBe("plain");
  expect(adviceFor({ calls: [0, 0] }, { extra }).summary).toContain("catches 20 of 40");
});

test("the first real bad case does not undo what mutants have shown", () => {
  const extra = (isGood, at) => (isGood || at === 0 ? {} : { synthetic: true });
  expect(adviceFor({ calls: [6, 0] }, { source: "history", extra })).toMatchObject({
    recommended: "calls",
    step: "publish",
  });
});

test("one sentence, and one piece of advice", () => {
  expect(adviceFor({ calls: [1, 2] }, { good: 90, bad: 20 })).toMatchObject({
    summary: "calls catches 18 of 20 and wrongly blocks 1 of 90.",
    advice: "Publish calls.",
  });
  expect(adviceFor({ calls: [0, 0] }, { bad: 4 }).advice).toContain("6 more bad cases");
  const noise = (_isGood, at) => ((at * 7) % 20) / 20;
  expect(adviceFor({ plain: noise }).advice).toContain("needs a judge that can reason");
  expect(adviceFor({ plain: noise }, { isMatcher: false }).step).toBe("reword");
});

test("a few mislabelled good cases are named, with the threshold that would be suggested without them", () => {
  const plain = (isGood, at) => (isGood ? (at < 3 ? 0.1 : 0.9) : 0.2);
  const { suspects, step, summary } = adviceFor({ plain });
  expect(summary).toContain("catches 0 of 40");
  expect(step).toBe("label");
  expect(suspects).toMatchObject({
    threshold: 0.55,
    tally: { caught: { count: 40 }, blocked: { count: 0, of: 57 } },
  });
  expect(suspects.cases.map(({ id }) => id)).toEqual(["c0", "c1", "c2"]);
  expect(adviceFor({ plain: (isGood) => (isGood ? 0.9 : 0.2) }).suspects).toBeNull();
});
