import { expect, test } from "vitest";
import { findNegations } from "./negations";

const wordsIn = (trueWhen, statement = "It is fine.") =>
  findNegations({ statement, trueWhen, falseWhen: [] }).map(({ word }) => word);

test.each([
  ["a behavior change with no spec", "no"],
  ["Never calls `sleep`", "Never"],
  ["It doesn't wait and isn't slow", "doesn't"],
  ["It is visible, or it is not.", "not"],
])("%s rests on a negation", (line, word) => expect(wordsIn([line])).toEqual([word]));

test.each(["have_no_css", "not_to", "expect(a).not.toBe", "no-console", 'shows "Not found"', "a notice"])(
  "%s does not",
  (line) => expect(wordsIn([line])).toEqual([]),
);

test("the statement counts only when the matcher would read it", () => {
  expect(wordsIn(["sleep"], "It never sleeps.")).toEqual([]);
  expect(wordsIn([""], "It never sleeps.")).toEqual(["never"]);
});
