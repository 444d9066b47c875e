import { expect } from "vitest";
import { openPr, runOnRunner } from "./support/action-runner";
import { goLive, newServer, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const THIN = testFile(thinTest("goes"));
const GOOD = { "test/cart_test.rb": testFile(goodTest("shows")) };
const RETARGETED = { base: { ref: { from: "lower" } } };

const edit = (pr, changes) => ({
  action: "edited",
  changes,
  pull_request: { ...pr, state: "open", base: { ...pr.base, ref: "main" } },
});

/** `topic` stands on `lower`, which adds a thin test and relaxes the rubric. `lower` has moved on since. */
function stackedPr(project) {
  const pr = openPr(project, {
    "test/lower_test.rb": THIN,
    "rubrics/ui/release.yaml": "version: 1\nmode: shadow\n",
  });
  project.git("switch", "-q", "-c", "lower", "topic");
  project.commit("Move on", { "test/later_test.rb": THIN });
  project.git("switch", "-q", "topic");
  const sha = project.commit("Upper", GOOD);
  return { ...pr, head: { ...pr.head, sha } };
}

test.for([
  ["a change of base", RETARGETED],
  ["a later change of title", { title: { from: "Cart" } }],
])("after %s, an old test merge is judged by the present base", async ([, changes], { project, judge }) => {
  await goLive({ project, judge });
  const pr = stackedPr(project);
  const run = await runOnRunner(project, pr, { mergeInto: "lower", payload: edit(pr, changes) });
  expect(run).toMatchObject({ code: 1, outputs: { verdict: "fail" } });
  expect(run.log.map(({ path }) => path).sort()).toEqual(["test/cart_test.rb", "test/lower_test.rb"]);
});

test("the rules are the present base's, even when the old base is its ancestor", async ({
  project,
  judge,
}) => {
  const pr = openPr(project, { "test/cart_test.rb": THIN });
  project.git("branch", "lower");
  await goLive({ project, judge });
  project.git("add", "-A");
  project.commit("Publish, with other work", { "test/other_test.rb": THIN });
  const run = await runOnRunner(project, pr, { mergeInto: "lower", payload: edit(pr, RETARGETED) });
  expect(run.log).toMatchObject([{ path: "test/cart_test.rb", verdict: "fail" }]);
});

test("a base that cannot be fetched fails a retargeted run, and no other", async ({ project, judge }) => {
  await goLive({ project, judge });
  const pr = openPr(project, GOOD);
  const signIns = [];
  const { url } = await newServer(({ headers }) => {
    signIns.push(headers.authorization);
    return { status: 404 };
  });
  const options = { origin: `${url}/shop`, env: { GITHUB_SERVER_URL: url, "INPUT_GITHUB-TOKEN": "job" } };
  const run = await runOnRunner(project, pr, { ...options, payload: edit(pr, RETARGETED) });
  expect(run).toMatchObject({ code: 1, outputs: { verdict: "unchecked" } });
  expect(run.summary).toContain("Push again");
  expect(signIns).toEqual([`Basic ${btoa("x-access-token:job")}`]);
  expect((await runOnRunner(project, pr, { ...options, payload: edit(pr) })).outputs.verdict).toBe("pass");
});

test("an edit of a merged pull request checks nothing", async ({ project, judge }) => {
  await goLive({ project, judge });
  const pr = openPr(project, { "test/cart_test.rb": THIN });
  const run = await runOnRunner(project, { ...pr, state: "closed" }, { depth: 1 });
  expect(run).toMatchObject({ code: 0, outputs: { verdict: "none", eligible: "false" }, log: [] });
});
