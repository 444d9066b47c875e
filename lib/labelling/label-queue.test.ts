import fc from "fast-check";
import { expect, test } from "vitest";
import { labelQueue } from "./label-queue";

const row = (id, fields = {}) => ({
  id,
  split: "tune",
  label: null,
  source: null,
  suggested: null,
  ...fields,
});
const reading = (passes, distance = 0.4) => ({ passes, distance });
const plain = Array.from({ length: 200 }, (_, index) => row(`plain ${index}`));

test("offers suggestions, contradictions, disagreements and close calls, with every third at random", () => {
  const readings = {
    close: [reading(true, 0.01)],
    split: [reading(true), reading(false)],
    presumed: [reading(false)],
  };
  const rows = [
    ...plain,
    row("close"),
    row("split"),
    row("presumed", { label: "pass", source: "history" }),
    row("offered", { suggested: "fail" }),
  ];
  const queue = labelQueue(rows, (id) => readings[id] ?? [reading(true)]);
  expect(queue.slice(0, 6).map(({ reason }) => reason)).toEqual([
    "suggested",
    "contradicted",
    "random",
    "disagreement",
    "close",
    "random",
  ]);
});

test("someone who always takes the head still gets random cases", () => {
  const rows = plain.map((each) => ({ ...each, suggested: "fail" }));
  const reasons = Array.from({ length: 6 }, () => {
    const [head] = labelQueue(rows, () => []);
    Object.assign(
      rows.find(({ id }) => id === head.id),
      { label: "fail", source: "person" },
    );
    return head.reason;
  });
  expect(reasons.filter((reason) => reason === "random")).toHaveLength(2);
});

test("holds each open case once, and never picks a holdout case by its score", () => {
  const fields = fc.record({
    split: fc.constantFrom("tune", "holdout"),
    source: fc.constantFrom(null, "person", "history"),
    synthetic: fc.constantFrom(undefined, true),
    distance: fc.double({ min: 0, max: 0.2, noNaN: true }),
  });
  const property = fc.property(fc.array(fields), (all) => {
    const rows = all.map((each, index) => row(`${index}`, { ...each, label: each.source && "pass" }));
    const queue = labelQueue(rows, (id) => [reading(false, rows[id].distance)]);
    const open = rows.filter(({ source, synthetic }) => source !== "person" && !synthetic);
    expect(queue.map(({ id }) => id).sort()).toEqual(open.map(({ id }) => id).sort());
    expect(queue.filter(({ id, reason }) => rows[id].split === "holdout" && reason !== "random")).toEqual([]);
  });
  fc.assert(property, { seed: 4 });
});
