import { expect, test } from "vitest";
import { proposeInFolds, proposePattern } from "./propose-pattern";

const SETTING = { subject: "test", passWhen: true, target: { falseRejections: 0.05 } };
const casesOf = (good, bad) =>
  Array.from({ length: 40 }, (_, at) => ({
    id: `c${at}`,
    group: `g${at}`,
    isTrue: at % 2 === 0,
    state: (at % 2 ? bad : good)(at),
  }));

test("the calls that good cases make and bad ones never do, and no word of a string", async () => {
  const cases = casesOf(
    (at) => ({ code: `visit "wonderfulpage"\n${at % 4 ? "assert_text" : "have_banner"} "a"` }),
    () => ({ code: "visit home\nassert_path home" }),
  ).map((each, at) => (each.isTrue || at % 4 === 1 ? each : { ...each, state: { code: "visit a" } }));
  expect((await proposePattern(cases, SETTING)).pattern).toEqual({
    regex: "\\b(assert_text|have_banner)\\b",
  });
});

test("a call that only bad cases make turns the score round", async () => {
  const cases = casesOf(
    (at) => ({ code: `save${at}()` }),
    (at) => ({ code: `console.log(save${at}())` }),
  );
  expect((await proposePattern(cases, SETTING)).pattern).toEqual({
    regex: "\\b(console\\.log)\\b",
    not: true,
  });
});

test("safe changes give a list of paths, with files that go together", async () => {
  const cases = casesOf(
    (at) => ({ files: at % 4 ? `docs/${at}.md` : "Gemfile\nGemfile.lock", diff: "" }),
    (at) => ({ files: `docs/${at}.md\napp/${at}.rb`, diff: "" }),
  );
  const { pattern } = await proposePattern(cases, {
    subject: "change",
    passWhen: true,
    target: { misses: 0.05 },
  });
  expect(pattern.onlyPaths.sort()).toEqual(["Gemfile", "Gemfile.lock", "docs/**"]);
});

test("a case's own words never reach the pattern that scores it", async () => {
  const cases = casesOf(
    (at) => ({ code: `only_${at}()` }),
    (at) => ({ code: `only_${at}()` }),
  );
  expect(await proposePattern(cases, SETTING)).toBeUndefined();
  expect(new Set((await proposeInFolds(cases, SETTING)).values())).toEqual(new Set([1]));
});
