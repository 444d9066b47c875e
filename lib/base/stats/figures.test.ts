import fc from "fast-check";
import { expect, test } from "vitest";
import reference from "@/tests/fixtures/statistics-cases.json";
import { aucInterval } from "./auc-interval";
import { holm } from "./bounds";
import { errorCurve, rocCurve } from "./error-curve";
import { countMistakes } from "./figures";
import { kappa } from "./kappa";
import { precisionAt, roganGladen, worthFromObserved } from "./rejection-worth";
import { reliabilityOf } from "./reliability";
import { separationOf } from "./separation";

const near = (values) => values.map((value) => expect.closeTo(value, 9));

test.for(reference.holm)("Holm's adjustment of $p", ({ p, adjusted }) => {
  expect(holm(p)).toEqual(near(adjusted));
  expect(holm([0.6, 0.7])).toEqual([1, 1]);
});

test.for(reference.kappa)(
  "Cohen's kappa is $kappa, and undefined for two constant raters",
  ({ a, b, kappa: expected }) => {
    expect(kappa(a.map((rating, index) => [rating, b[index]]))).toBeCloseTo(expected, 9);
    expect([kappa([]), kappa([[1, 1]])]).toEqual([null, null]);
  },
);

test.for(reference.scoresPassWhenTrue)("Brier score $brier, either way round", ({ good, bad, brier }) => {
  const flip = (scores) => scores.map((score) => 1 - score);
  expect(reliabilityOf({ good, bad }, true).brier).toBeCloseTo(brier, 9);
  expect(reliabilityOf({ good: flip(good), bad: flip(bad) }, false).brier).toBeCloseTo(brier, 9);
});

test("reliability counts the cases that the statement is true of, which are the bad ones when passWhen is false", () => {
  expect(reliabilityOf({ good: [0, 0.6], bad: [0.7, 1] }, false)).toMatchObject({
    brierOfGuessing: 0.25,
    bins: [
      { from: 0, count: 0, of: 1 },
      { from: 0.6, count: 1, of: 2 },
      { from: 0.8, count: 1, of: 1 },
    ],
  });
});

test("the error curve agrees with counting, and the area under the ROC curve is the AUC, ties included", () => {
  const scores = fc.array(
    fc.nat(20).map((step) => step / 20),
    { minLength: 1, maxLength: 30 },
  );
  fc.assert(
    fc.property(scores, scores, fc.boolean(), (good, bad, passWhen) => {
      const curve = errorCurve({ good, bad }, { passWhen, threshold: 0.33 });
      expect(curve).toEqual(
        curve.map(({ threshold }) => ({
          threshold,
          ...countMistakes({ good, bad }, { passWhen, threshold }),
        })),
      );
      const roc = rocCurve(curve, good.length, bad.length);
      const area = roc
        .slice(1)
        .reduce(
          (sum, to, index) =>
            sum + ((to.rejected - roc[index].rejected) * (to.caught + roc[index].caught)) / 2,
          0,
        );
      expect(area).toBeCloseTo(separationOf({ good, bad }, passWhen).auc, 9);
    }),
    { seed: 1 },
  );
});

test("a perfect AUC on few cases keeps a wide interval", () => {
  expect(aucInterval(1, 5, 5)[0]).toBeLessThan(0.8);
  expect(aucInterval(1, 100, 100)[0]).toBeGreaterThan(0.95);
  expect(aucInterval(1, 5, 5)[1]).toBe(1);
});

test("a rejection is worth less as bad cases get rarer", () => {
  expect([0.5, 0.1, 0.02].map((rate) => Math.round(100 * precisionAt(rate, 0.9, 0.95)))).toEqual([
    95, 67, 27,
  ]);
  expect(precisionAt(0.1, 0, 1)).toBeNull();
});

test("Rogan-Gladen recovers the true rate, clips it, and gives up on a check that does not beat chance", () => {
  expect([0.135, 0.01, 0.99].map((observed) => roganGladen(observed, 0.9, 0.95))).toEqual(near([0.1, 0, 1]));
  expect([roganGladen(0.3, 0.1, 0.9), roganGladen(0.3, 0.2, 0.5)]).toEqual([null, null]);
  const few = { falseRejections: { count: 1, of: 4 }, misses: { count: 1, of: 4 } };
  expect(worthFromObserved(few, 0.5)).toMatchObject({ badRate: 0.5, badRateInterval: [0, 1] });
});
