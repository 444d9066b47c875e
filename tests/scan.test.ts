import { expect } from "vitest";
import { catching, commitCatches, labelRounds, startRule, truthOf } from "./support/catches";
import { test } from "./support/fixtures";
import { appOn } from "./support/routes";

const openings = (project) => project.lines("rubrics/errors/events.jsonl");
const withVariants = (project, variants, fields = {}) =>
  project.writeRubric("errors", {
    subject: "node",
    select: "catch",
    presumeGood: false,
    variants,
    ...fields,
  });
const NULLS = { id: "nulls", pattern: { regex: "return null", not: true } };

test("a scan lists what the recommended variant rejects, and keeps the holdout closed", async ({
  project,
}) => {
  commitCatches(project, 90, 3);
  await startRule(project);
  expect(await project.rubric("scan", "errors", "--variant", "learned")).toMatchObject({
    code: 2,
    stderr: expect.stringContaining("It needs 5 more good cases"),
  });
  await labelRounds(project, 4);
  const { cases } = await project.json("cases", "errors");
  const badIn = (some) =>
    some
      .filter(({ state }) => truthOf(state.code) === "fail")
      .map(({ state }) => state.path)
      .sort();
  const tune = cases.filter(({ split }) => split === "tune");

  const scan = await project.json("scan", "errors");
  expect(scan).toMatchObject({
    code: 0,
    variant: "learned",
    subjects: tune.length,
    heldOut: 90 - tune.length,
  });
  expect(scan.flagged.map(({ path }) => path).sort()).toEqual(badIn(tune));
  expect(scan.flagged[0].line).toBe(4);
  expect((await project.json("scan", "errors", "--limit", "2")).flagged).toEqual(scan.flagged.slice(0, 2));
  expect(openings(project)).toEqual([]);

  const all = await project.json("scan", "errors", "--all");
  expect(all.flagged.map(({ path }) => path).sort()).toEqual(badIn(cases));
  expect(openings(project)).toMatchObject([{ kind: "holdout-opened", through: "scan" }]);
});

test("a wording's worst come first, and what got no score is counted apart", async ({ project, judge }) => {
  commitCatches(project, 12);
  withVariants(project, [{ id: "plain", statement: "It drops the error." }], { passWhen: false });
  judge.score = ({ path }) => 0.6 + Number(/\d+/.exec(path)) / 100;
  judge.intercept = (_, count) => count === 2 && { status: 400, body: { error: "No." } };
  const { code, flagged, unscored, subjects } = await project.json("scan", "errors");
  const scores = flagged.map(({ score }) => score);
  expect([code, unscored.length, scores.length]).toEqual([3, 1, subjects - 1]);
  expect(scores).toEqual(scores.toSorted().reverse());
});

test("a flagged subject is labelled as the case that an import would make, but never in the holdout", async ({
  project,
}) => {
  commitCatches(project, 12, 1);
  const key = `ghp_${"aB3dE6gH9".repeat(4)}`;
  project.commit("Add a key", { "src/part0.ts": catching("part0", `send("${key}"); return null;`) });
  withVariants(project, [NULLS]);
  const { flagged } = await project.json("scan", "errors", "--all");
  expect(JSON.stringify(flagged)).not.toContain(key);
  const app = appOn(project);
  for (const { id, group, state, origin, isHeldOut } of flagged) {
    const body = { case: { id, group, state, origin }, label: "fail" };
    expect(await app("PUT", "rubrics/[name]/scan", { name: "errors", body })).toMatchObject({
      status: isHeldOut ? 400 : 200,
    });
  }
  const labelled = flagged.filter(({ isHeldOut }) => !isHeldOut).length;
  expect([labelled > 0, labelled < 12]).toEqual([true, true]);
  expect(await project.json("import", "specs", "--rubric", "errors")).toMatchObject({
    added: 12 - labelled,
    unchanged: labelled,
  });
  expect(project.lines("labeled-sets/errors/labels.jsonl")[0]).toMatchObject({
    sawScore: true,
    chosenByScore: true,
  });
});

test("a rule about messages scans the last commits", async ({ project }) => {
  for (let at = 0; at < 6; at++)
    project.commit(at % 2 ? `wip ${at}` : `Add part ${at}`, { [`${at}.txt`]: "x" });
  project.writeRubric("errors", {
    subject: "message",
    variants: [{ id: "wip", pattern: { regex: "^wip", not: true } }],
  });
  const { flagged, subjects } = await project.json("scan", "errors", "--all");
  expect([subjects, flagged.map(({ headline }) => headline).sort()]).toEqual([
    6,
    ["wip 1", "wip 3", "wip 5"],
  ]);
});
