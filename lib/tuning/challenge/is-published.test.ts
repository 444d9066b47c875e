import { expect, test } from "vitest";
import { isPublished } from "./is-published";

const question = { statement: "It is fine.", trueWhen: [], falseWhen: [] };
const live = { question, threshold: 0.8, judge: { name: "a" }, evidence: { wrongRefutations: 0.05 } };

test.for([
  [{ wrongRefutations: 0.05 }, true],
  [{ wrongRefutations: 0.1 }, false],
  [{ wrongRefutations: 0.1, threshold: 0.8 }, true],
  [{ wrongRefutations: 0.05, threshold: 0.7 }, false],
])("a draft with %j is the published challenge: %s", ([fields, expected]) => {
  expect(isPublished({ ...question, ...fields }, live)).toBe(expected);
});
