import fc from "fast-check";
import { expect, test } from "vitest";
import { separationOf } from "@/lib/base/stats/separation";
import { leaningsOf } from "./leanings";
import { learn } from "./learn";
import { learnedScorer } from "./learned-scorer";

const CHECK = { passWhen: true, role: "check" };
const casesOf = (stateOf, count = 40, more = {}) =>
  Array.from({ length: count }, (_, at) => {
    const isTrue = at % 2 === 0;
    return { id: `c${at}`, group: `g${at >> 1}`, isTrue, state: stateOf(isTrue, at), ...(!isTrue && more) };
  });
const tests = (isTrue, at) => ({
  path: "a.rb",
  code: `visit page_${"abcde"[(at >> 1) % 5]}\n${isTrue ? "assert_text" : "assert_path"} x`,
});
const aucOf = (cases, scores) => {
  const of = (side) => cases.filter(({ isTrue }) => isTrue === side).map(({ id }) => scores.get(id));
  return separationOf({ good: of(true), bad: of(false) }, true).auc;
};

test("it learns the word that matters, and marks the line that holds it", async () => {
  const cases = casesOf(tests);
  const { model, outOfFold } = await learn(cases, {}, CHECK);
  expect(aucOf(cases, outOfFold)).toBe(1);
  expect(Object.keys(model.weights).slice(0, 2).sort()).toEqual(["code:assert_path", "code:assert_text"]);
  const { score, matchesIn } = learnedScorer(JSON.parse(JSON.stringify(model)));
  const state = { path: "b.rb", code: "click\nassert_text y" };
  expect(await score(state)).toBeGreaterThan(0.8);
  expect((await matchesIn(state))[0]).toMatchObject({ criterion: "assert_text", line: 2, side: true });
  expect(await score({ path: "b.rb", code: "# assert_text y\nassert_path y" })).toBeLessThan(0.3);
});

test("a case's score owes nothing to its own label, or to its group's", async () => {
  const cases = casesOf(tests);
  const flipped = cases.map((each) => (each.group === "g3" ? { ...each, isTrue: !each.isTrue } : each));
  const [before, after] = [await learn(cases, {}, CHECK), await learn(flipped, {}, CHECK)];
  expect(after.model.id).not.toBe(before.model.id);
  for (const id of ["c6", "c7"]) expect(after.outOfFold.get(id)).toBe(before.outOfFold.get(id));
});

test("the order of the cases changes no weight", async () => {
  const cases = casesOf(tests);
  const { model } = await learn(cases, {}, CHECK);
  await fc.assert(
    fc.asyncProperty(fc.shuffledSubarray(cases, { minLength: cases.length }), async (shuffled) => {
      expect((await learn(shuffled, {}, CHECK)).model).toEqual(model);
    }),
    { seed: 1, numRuns: 5 },
  );
});

test("a feature or a field can be struck out, and a merge rubric never reads the title", async () => {
  const changes = casesOf((isTrue) => ({
    title: isTrue ? "Fix typo" : "Rework billing",
    files: "a/b.rb",
    diff: "+x",
  }));
  const { model } = await learn(changes, {}, CHECK);
  expect(await leaningsOf(model, changes)).toEqual(["title"]);
  const featuresOf = async (...given) =>
    Object.keys((await learn(changes, ...given)).model.weights).join(" ");
  expect(await featuresOf({ without: ["title:typo"] }, CHECK)).toMatch(/^(?!.*typo).*title:billing/);
  expect(await featuresOf({ without: ["title"] }, CHECK)).not.toContain("title");
  expect(await featuresOf({}, { passWhen: true, role: "merge" })).not.toContain("title");
});

test("resting on length is told, and mutants cannot teach it", async () => {
  const padded = (isTrue) => ({ code: "step ".repeat(isTrue ? 30 : 3) });
  const cases = casesOf(padded);
  expect(await leaningsOf((await learn(cases, {}, CHECK)).model, cases)).toEqual(["length"]);
  expect((await learn(casesOf(padded, 40, { isMutant: true }), {}, CHECK)).model.shape).toEqual({});
});

test("neither a secret nor its mask becomes a term", async () => {
  const token = `ghp_${"aBcDeFgHiJkL".repeat(3)}`;
  const cases = casesOf((isTrue) => ({ code: isTrue ? `login "${token}"` : "login [REDACTED]" }));
  expect(Object.keys((await learn(cases, {}, CHECK)).model.rarity)).toEqual(["code:login"]);
});

test("with too few labels it says how many more", async () => {
  expect((await learn(casesOf(tests, 7), {}, { ...CHECK, passWhen: false })).needs).toEqual({
    good: 2,
    bad: 1,
    message: "It needs 2 more good cases and 1 more bad case in the tune split to learn from.",
  });
  const ofOneFile = casesOf(tests, 40, { group: "one" });
  expect((await learn(ofOneFile, {}, CHECK)).needs.message).toContain("1 more bad case from another file");
});
