import fc from "fast-check";
import { expect } from "vitest";
import { test } from "@/tests/support/fixtures";
import { labelCases } from "./add-labels";
import { readLabelledCases } from "./labelled-cases";
import { withIdAndGroup } from "./read-set";
import { inTimeOrder, resolveLabel } from "./resolve-label";
import { splitGroups } from "./split";

const event = (source, label, day, extra = {}) => ({
  case: "c0",
  source,
  label,
  at: `2026-01-0${day}T00:00:00Z`,
  ...extra,
});
const resolve = (events) =>
  resolveLabel(inTimeOrder(events.map((value) => ({ value, text: JSON.stringify(value) }))));

test("an id is twelve hex digits of SHA-256 over the canonical state", () => {
  // printf '{"code":"é","path":"a.rb"}' | sha256sum
  expect(withIdAndGroup({ state: { path: "a.rb", code: "é" } })).toMatchObject({
    id: "e8e18411a61c",
    group: "a.rb",
  });
});

test.for([
  ["a person outranks a later model", [event("person", "pass", 1), event("model", "fail", 2)], "pass"],
  ["a source's latest event counts", [event("rule", "fail", 2), event("rule", "pass", 1)], "fail"],
  [
    "a withdrawal uncovers the next source",
    [event("person", "pass", 1), event("person", null, 2), event("history", "fail", 1)],
    "fail",
  ],
  ["a suggestion never counts", [event("review", "pass", 1, { suggested: true })], undefined],
])("%s", ([, events, label]) => {
  expect(resolve(events)?.label).toBe(label);
});

test("the order of lines, which a merge decides, never changes a label", () => {
  const events = fc.array(
    fc.tuple(
      fc.constantFrom("person", "file"),
      fc.constantFrom("pass", "fail", null),
      fc.integer({ min: 1, max: 2 }),
    ),
  );
  fc.assert(
    fc.property(events, (parts) => {
      const all = parts.map((each) => event(...each));
      expect(resolve(all.toReversed())).toEqual(resolve(all));
    }),
    { seed: 1 },
  );
});

test("a new label wins over one from a clock that ran fast, and unknown keys survive", ({ project }) => {
  project.writeSet("s", [{ code: "x" }]);
  const earlier = JSON.stringify({ ...event("person", "pass", 1), at: "2999-01-01T00:00:00Z", mood: "sure" });
  project.write({ "labeled-sets/s/labels.jsonl": earlier });
  labelCases(project.root, "s", ["c0"], { label: "fail" });
  expect(readLabelledCases(project.root, ["s"])[0].row.label).toBe("fail");
  expect(project.read("labeled-sets/s/labels.jsonl").startsWith(`${earlier}\n`)).toBe(true);
});

test("about a third of the groups are held out; a case's own split sets its group's; a pin forces tune", () => {
  const held = Array.from({ length: 3000 }, (_, n) => `group ${n}`).filter(
    (group) => splitGroups([])(group) === "holdout",
  );
  expect(Math.abs(held.length - 1000)).toBeLessThan(80);
  const [group] = held;
  expect(splitGroups([{ group, split: "tune" }, { group }])(group)).toBe("tune");
  expect(
    splitGroups([
      { group, pinned: true },
      { group, split: "holdout" },
    ])(group),
  ).toBe("tune");
});
