import { expect, test } from "vitest";
import { mergeEdits } from "./merge-edits";

const variant = (id, more = {}) => ({ id, statement: id, ...more });
const base = { title: "Old", repair: "Old", variants: ["a", "b", "c", "d"].map((id) => variant(id)) };

test("both people's changes are kept, and mine wins where we changed the same field", () => {
  const mine = {
    ...base,
    title: "Mine",
    variants: [variant("a", { statement: "mine" }), variant("new"), variant("b"), variant("d")],
  };
  const theirs = {
    title: "Theirs",
    repair: "Theirs",
    variants: [
      variant("a", { statement: "theirs", threshold: 0.3 }),
      variant("b", { statement: "theirs" }),
      variant("c"),
      variant("e"),
    ],
  };
  expect(mergeEdits(base, mine, theirs)).toEqual({
    title: "Mine",
    repair: "Theirs",
    variants: [
      variant("a", { statement: "mine", threshold: 0.3 }),
      variant("new"),
      variant("b", { statement: "theirs" }),
      variant("e"),
    ],
  });
});

test("a variant that I edited comes back if they deleted it", () => {
  const mine = { ...base, variants: base.variants.with(0, variant("a", { statement: "mine" })) };
  expect(mergeEdits(base, mine, { ...base, variants: base.variants.slice(1) })).toEqual(mine);
});
