import { expect, test } from "vitest";
import { fisherGreater } from "@/lib/base/stats/fisher";
import { findPileUp } from "./pile-up";
import { movementOf, noiseOf } from "./repeat-noise";

const rule = { passWhen: true, threshold: 0.5 };
const many = (count, score) => Array.from({ length: count }, () => score);

function seeded(seed) {
  let state = seed;
  return () => {
    state = (state * 48271) % 2147483647;
    return state / 2147483647;
  };
}

test("Fisher's test gives the tea-tasting figures", () => {
  expect(fisherGreater({ count: 4, of: 4 }, { count: 0, of: 4 })).toBeCloseTo(1 / 70, 12);
  expect(fisherGreater({ count: 3, of: 4 }, { count: 1, of: 4 })).toBeCloseTo(17 / 70, 12);
  expect(fisherGreater({ count: 0, of: 4 }, { count: 4, of: 4 })).toBeCloseTo(1, 12);
});

test("a pile-up counts only on the passing side, and only with enough data", () => {
  const calibrated = many(40, 0.9);
  expect(findPileUp(many(20, 0.55), calibrated, rule).piled).toBe(true);
  expect(findPileUp(many(19, 0.55), calibrated, rule)).toMatchObject({ piled: false, p: null });
  expect(findPileUp([...many(30, 0.45), ...many(30, 0.9)], calibrated, rule).piled).toBe(false);
  expect(findPileUp(many(30, 0.55), many(40, 0.55), rule).piled).toBe(false);
  expect(findPileUp(many(30, 0.45), many(40, 0.1), { ...rule, passWhen: false })).toMatchObject({
    piled: true,
    band: [0.4, 0.5],
  });
  expect(findPileUp([...many(5000, 0.9), ...many(80, 0.55)], calibrated, rule).piled).toBe(true);
});

test("scores from the calibrated distribution seldom raise the alarm, and aimed ones mostly do", () => {
  const random = seeded(7);
  const scores = (count, aimed) =>
    Array.from({ length: count }, () => (random() < aimed ? 0.52 : 0.5 + random() / 2));
  const alarms = (aimed) =>
    many(300).filter(() => findPileUp(scores(100, aimed), scores(60, 0), rule).piled).length;
  expect(alarms(0)).toBeLessThanOrEqual(6);
  expect(alarms(0.4)).toBeGreaterThan(270);
});

test("noise alone seldom counts as a flip, even on the threshold", () => {
  const random = seeded(11);
  const noisy = (score) => score + 0.02 * (many(12).reduce((sum) => sum + random(), 0) - 6);
  function flips(shift) {
    return many(1000).filter(() => {
      const repeats = many(9).map(() => many(5, 0.5 - shift).map(noisy));
      return movementOf(Math.max(0.5, noisy(0.5)), repeats[0], noiseOf(repeats), rule) === "flipped";
    }).length;
  }
  expect(flips(0)).toBeLessThanOrEqual(5);
  expect(flips(0.15)).toBeGreaterThan(980);
});
