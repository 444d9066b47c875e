import fc from "fast-check";
import { expect, test } from "vitest";
import { dotProductOver, STRIDE } from "./method-1/dot-product";

test("it gives the sum that plain arithmetic gives", () => {
  const pairs = fc.integer({ min: 1, max: 8 }).chain((strides) => {
    const vector = fc.int8Array({ minLength: strides * STRIDE, maxLength: strides * STRIDE });
    return fc.tuple(vector, vector);
  });
  fc.assert(
    fc.property(pairs, ([a, b]) => {
      const sum = a.reduce((total, value, at) => total + value * b[at], 0);
      expect(dotProductOver(a, b)(0, 0, a.length)).toBe(sum);
    }),
    { seed: 1 },
  );
});

test("a line longer than its memory fits", () => {
  const [a, b] = [new Int8Array(384).fill(127), new Int8Array(384 * 1000).fill(-127)];
  expect(dotProductOver(a, b)(0, 384 * 999, 384)).toBe(-127 * 127 * 384);
});
