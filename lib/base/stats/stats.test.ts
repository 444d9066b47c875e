import fc from "fast-check";
import { expect, test } from "vitest";
import reference from "@/tests/fixtures/statistics-cases.json";
import { casesNeeded, errorsAllowed, interval, mcnemar, upperBound } from "./bounds";
import { countMistakes } from "./figures";
import { binOf } from "./histogram";
import { rankVariants } from "./ranking";
import { separationOf } from "./separation";
import { suggestThreshold } from "./suggest-threshold";

// The reference values were computed with SciPy and scikit-learn.
test.for(reference.clopperPearson95)("Clopper-Pearson for $k of $n", ({ k, n, twoSided, upperOneSided }) => {
  expect([...interval(k, n), upperBound(k, n)]).toEqual(
    [...twoSided, upperOneSided].map((value) => expect.closeTo(value, 9)),
  );
});

test.for(reference.rejectionsAllowedAt95)(
  "$good cases under a cap of $cap allow $k errors",
  ({ good, cap, k }) => {
    expect(errorsAllowed(good, cap)).toBe(k);
    expect(good >= casesNeeded(cap)).toBe(k !== null);
  },
);

test.for(reference.mcnemarExact)("McNemar for $fixed against $broken", ({ fixed, broken, p }) => {
  expect(mcnemar(fixed, broken)).toBeCloseTo(p, 9);
});

test.for(reference.scoresPassWhenTrue)(
  "AUC $auc and its mistakes, either way round",
  ({ good, bad, threshold, auc, falseRejections, misses }) => {
    const flipped = { good: good.map((score) => 1 - score), bad: bad.map((score) => 1 - score) };
    for (const [scores, passWhen] of [
      [{ good, bad }, true],
      [flipped, false],
    ]) {
      expect(separationOf(scores, passWhen).auc).toBeCloseTo(auc, 9);
      expect(countMistakes(scores, { passWhen, threshold })).toEqual({ falseRejections, misses });
    }
  },
);

test("scores on a bin's edge fall in the bin that starts there", () => {
  expect([0, 0.149, 0.15, 0.35, 0.7, 1].map(binOf)).toEqual([0, 2, 3, 7, 14, 19]);
});

test("the threshold sits mid-gap, and says how many labels a promise lacks", () => {
  const target = { falseRejections: 0.05 };
  expect(suggestThreshold({ good: [0.8, 0.9], bad: [0.1, 0.4] }, true, target)).toEqual({
    threshold: 0.6,
    promised: false,
    labelsNeeded: 57,
  });
  expect(suggestThreshold({ good: Array(59).fill(0.1), bad: [0.5] }, false, target)).toEqual({
    threshold: 0.3,
    promised: true,
    labelsNeeded: 0,
  });
  expect(suggestThreshold({ good: [0.8], bad: [] }, true, target)).toBeNull();
});

test("a promised threshold makes no more errors than the promise allows, ties included", () => {
  const scores = fc.array(
    fc.nat(10).map((tenths) => tenths / 10),
    { minLength: 14, maxLength: 60 },
  );
  fc.assert(
    fc.property(
      scores,
      scores,
      fc.boolean(),
      fc.constantFrom("falseRejections", "misses"),
      (good, bad, passWhen, capped) => {
        const { threshold, promised } = suggestThreshold({ good, bad }, passWhen, { [capped]: 0.2 });
        expect(threshold >= 0 && threshold <= 1).toBe(true);
        const allowed = errorsAllowed((capped === "misses" ? bad : good).length, 0.2);
        expect(countMistakes({ good, bad }, { passWhen, threshold })[capped] <= allowed).toBe(promised);
      },
    ),
    { seed: 1, numRuns: 500 },
  );
});

test("variants that both separate are ranked by gap, then length, on the cases that all have scored", () => {
  const rows = [
    { label: "pass", scores: { narrow: 0.6, long: 0.9, short: 0.9 } },
    { label: "fail", scores: { narrow: 0.4, long: 0.1, short: 0.1 } },
    { label: "fail", scores: { short: 1 } },
  ];
  const entrants = [
    ["narrow", 1],
    ["long", 9],
    ["short", 5],
    ["unscored", 1],
  ].map(([id, length]) => ({ id, length, threshold: 0.5 }));
  expect(rankVariants(rows, entrants, true)).toMatchObject({
    order: ["short", "long", "narrow"],
    leftOut: 1,
  });
});
