import { expect, test } from "vitest";
import { fromPercent, toPercent } from "./percent";

test("a share and its percentage show no floating-point residue", () => {
  expect(toPercent(0.07)).toBe(7);
  expect(fromPercent("1.1")).toBe(0.011);
});
