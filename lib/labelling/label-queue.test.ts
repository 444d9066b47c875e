import fc from "fast-check";
import { expect, test } from "vitest";
import { sha256 } from "@/lib/base/files/hash";
import { labelQueue } from "./label-queue";

const row = (id, fields = {}) => ({
  id,
  split: "tune",
  label: null,
  source: null,
  suggested: null,
  ...fields,
});
const many = (name, fields) => Array.from({ length: 50 }, (_, index) => row(`${name} ${index}`, fields));
const plain = () => [...many("plain"), ...many("held", { split: "holdout" })];
const label = (rows, id, given) =>
  Object.assign(
    rows.find((each) => each.id === id),
    { label: given, personLabel: given, source: "person" },
  );

test("serves suggestions, the likeliest bad and the doubtful, with the holdout and a random draw between", () => {
  const margins = { worst: [-0.5], worse: [-0.4], presumed: [-0.3], close: [0.01], split: [0.2, -0.2] };
  const rows = [
    ...plain(),
    ...["close", "split", "worse", "worst"].map((id) => row(id)),
    row("presumed", { label: "pass", source: "history" }),
    row("offered", { suggested: "fail" }),
  ];
  const queue = labelQueue(rows, (id) => margins[id] ?? [0.4]);
  expect(queue.slice(0, 10).map(({ id, reason }) => `${id.split(" ")[0]} ${reason}`)).toEqual([
    "offered suggested",
    "worst likely-bad",
    "held random",
    "presumed contradicted",
    "worse likely-bad",
    "held random",
    "close likely-bad",
    "plain random",
    "held random",
    "split likely-bad",
  ]);
});

test("once bad cases are the commoner kind, it turns to doubtful ones", () => {
  const rows = [
    ...plain(),
    row("worst"),
    row("close"),
    row("split"),
    row("bad", { label: "fail", source: "file" }),
  ];
  const margins = { worst: [-0.5], close: [0.01], split: [0.2, -0.2] };
  expect(labelQueue(rows, (id) => margins[id] ?? [0.4]).slice(0, 2)).toEqual([
    { id: "close", reason: "close" },
    { id: "split", reason: "disagreement" },
  ]);
});

test("someone who always takes the head gets every third case from the holdout, in hash order", () => {
  const rows = plain();
  const served = Array.from({ length: 18 }, () => {
    const [head] = labelQueue(rows, (id) => [id.length / 100]);
    return { ...head, split: label(rows, head.id, "pass").split };
  });
  const inHashOrder = many("held")
    .map(({ id }) => id)
    .sort((a, b) => (sha256(a) < sha256(b) ? -1 : 1));
  expect(served.filter((_, at) => at % 3 === 2).map(({ id }) => id)).toEqual(inHashOrder.slice(0, 6));
  expect(served.filter(({ split, reason }) => split === "tune" && reason === "random")).toHaveLength(2);
});

test("holds each open case once, a model's last, and never picks a holdout case by its score", () => {
  const fields = fc.record({
    split: fc.constantFrom("tune", "holdout"),
    source: fc.constantFrom(null, "person", "history"),
    modelLabel: fc.constantFrom(undefined, "fail"),
    synthetic: fc.constantFrom(undefined, true),
    margin: fc.double({ min: -0.2, max: 0.2, noNaN: true }),
  });
  const property = fc.property(fc.array(fields), (all) => {
    const rows = all.map((each, index) => row(`${index}`, { ...each, label: each.source && "pass" }));
    const queue = labelQueue(rows, (id) => [rows[id].margin]);
    const open = rows.filter(({ source, synthetic }) => source !== "person" && !synthetic);
    expect(queue.map(({ id }) => id).sort()).toEqual(open.map(({ id }) => id).sort());
    const byModel = queue.map(({ id }) => Number(!!rows[id].modelLabel));
    expect(byModel).toEqual(byModel.toSorted());
    const heldOut = queue.filter(({ id }) => rows[id].split === "holdout");
    expect(heldOut.filter(({ reason }) => reason !== "random" && reason !== "model")).toEqual([]);
  });
  fc.assert(property, { seed: 4 });
});

test("a copy of a tune case comes last, and the holdout keeps its own", () => {
  const rows = [row("a 1"), row("a 2"), row("b 1"), row("b 2"), row("b 3", { split: "holdout" }), row("c 1")];
  label(rows, "b 1", "fail");
  const queue = labelQueue(
    rows,
    () => [-1],
    (id) => id[0],
  );
  expect(
    queue
      .slice(0, 3)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["a 1", "b 3", "c 1"]);
  expect(
    queue
      .slice(3)
      .map(({ id }) => id)
      .sort(),
  ).toEqual(["a 2", "b 2"]);
});
