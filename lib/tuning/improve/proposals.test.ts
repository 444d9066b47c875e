import { expect, test } from "vitest";
import { phraseDrops } from "./proposals";

const leftOf = (line) =>
  phraseDrops({ statement: "So.", trueWhen: [line], falseWhen: [] }).map(({ to }) => to);

test.for([
  ["It checks only that an email or a job was queued", ["It checks that an email or a job was queued"]],
  ["It checks that a job was queued", []],
  ["The test is in the models folder", []],
  ["It relies on a fixture", []],
  ["a behavior change with no spec", ["a behavior change"]],
  [
    "It asserts text that appears on the page",
    ["It asserts text on the page", "It asserts text that appears", "It asserts text"],
  ],
  [
    "It checks only that a job was queued for later",
    ["It checks only that a job was queued", "It checks that a job was queued for later"],
  ],
])("dropping a phrase from %j leaves a line that reads", ([line, left]) => {
  expect(leftOf(line)).toEqual(left);
});
