import { expect, test } from "vitest";
import { themeOf } from "./themes";

test.for([
  ["That comment says nothing", "comments"],
  ["There are new comments on the PR", "other"],
  ["Use the existing helper", "duplication"],
  ["Invert the existing flag", "other"],
  ["The test is repeated in two places", "duplication"],
  ["Use `mock` here", "other"],
])("%s", ([words, theme]) => {
  expect(themeOf(words).theme.id).toBe(theme);
});
