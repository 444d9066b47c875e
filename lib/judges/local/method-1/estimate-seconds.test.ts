import { expect, test, vi } from "vitest";
import { estimateSeconds } from "./estimate-seconds";

const statesOf = (count) =>
  Array.from({ length: count }, (_, at) => ({
    code: `visit page_${10_000 + at}\nclick link_${10_000 + at}`,
  }));

test("it grows with the text, and the lines that it looks up do not", () => {
  const hasVectors = vi.fn(() => false);
  const small = estimateSeconds(statesOf(100), { hasVectors }, 2);
  const lookedUp = hasVectors.mock.calls.length;
  expect(estimateSeconds(statesOf(10_000), { hasVectors }, 2) / small).toBeCloseTo(100);
  expect(hasVectors).toHaveBeenCalledTimes(2 * lookedUp);
});

test("lines that were read before take no time", () => {
  const [all, half, none] = [() => false, (text) => text < "v", () => true].map((hasVectors) =>
    estimateSeconds(statesOf(100), { hasVectors }, 1),
  );
  expect(all).toBeGreaterThan(none);
  expect(half).toBeCloseTo((all + none) / 2);
});
