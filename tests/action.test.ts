import { expect } from "vitest";
import { commentsApi, openPr, runOnRunner } from "./support/action-runner";
import { goLive, test } from "./support/fixtures";
import { goodTest, testFile, thinTest } from "./support/project";

const FILE = "test/cart_test.rb";
const GOOD = testFile(goodTest("shows"));
const THIN = testFile(thinTest("goes"));

test("a thin test fails the job by the base's rules, whatever the branch makes of them", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.write({ [FILE]: THIN });
  await project.rubric("check", FILE);
  const forged = project.read(".rubric/check-cache.json").replace("0.1]", "0.9]");
  project.git("clean", "-qf", FILE);
  const pr = openPr(project, {
    [FILE]: THIN,
    "rubrics/ui/release.yaml": "version: 1\nmode: shadow\n",
    "rubrics/judges.yaml": "default: local\n",
    ".rubric/check-cache.json": forged,
  });
  project.commit("Land something else meanwhile", { "test/other_test.rb": THIN });

  const run = await runOnRunner(project, pr);
  expect(run).toMatchObject({
    code: 1,
    stderr: "",
    outputs: { verdict: "fail", safe: "", eligible: "false" },
  });
  expect(run.commands).toEqual([
    `::error file=${FILE},line=2,title=ui v1%3A FAIL::Score 0.100 against a threshold of 0.500.%0AAssert what a person sees.`,
  ]);
  expect(run.summary).toContain("## Rubrics: rejected");
  expect(run.summary).toContain(`\`${FILE}:2\` · 0.100`);
  expect(run.log).toMatchObject([{ trigger: "action", pr: 7, path: FILE, verdict: "fail" }]);
});

test("every grammar loads from the copied action", async ({ project, judge }) => {
  await goLive({ project, judge }, "ui", { subject: "comment" });
  const files = {
    "a.rb": "# Adds one\nx = 1\n",
    "a.py": "# Adds one\nx = 1\n",
    "a.go": "package a\n\n// Adds one\nvar x = 1\n",
    "a.ts": "// Adds one\nconst x = 1;\n",
    "a.tsx": "// Adds one\nconst x = 1;\n",
  };
  const { log } = await runOnRunner(project, openPr(project, files));
  expect(log.map(({ path }) => path).sort()).toEqual(Object.keys(files).sort());
});

test("a base with no rubric is said plainly", async ({ project }) => {
  const run = await runOnRunner(project, openPr(project, { [FILE]: THIN }));
  expect(run).toMatchObject({ code: 0, outputs: { verdict: "none", eligible: "false", log: "" } });
  expect(run.commands).toEqual([expect.stringMatching(/^::notice::No rubric is live on the base commit/)]);
  expect(run.summary).toContain("No rubric is live on the base commit");
});

test("a change is judged under the PR's title, and a merge group under its commit's", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", { subject: "change" });
  const pr = openPr(project, { [FILE]: GOOD });
  expect((await runOnRunner(project, pr)).code).toBe(0);
  const payload = { merge_group: { base_sha: pr.base.sha } };
  expect((await runOnRunner(project, pr, { event: "merge_group", payload })).outputs.verdict).toBe("pass");
  expect(judge.requests.map(({ body }) => body.state.title)).toEqual(["Add a cart", "Queued title"]);
});

test("a fork or Dependabot without the key is visibly unchecked, and a read-only token fails nothing", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge });
  project.writeJudge({ ...judge.settings, apiKeyEnv: "OFFICE_KEY" });
  const pr = openPr(project, { [FILE]: THIN });
  const api = Object.assign(await commentsApi(), { isReadOnly: true });
  const env = { ...api.env, OFFICE_KEY: "" };

  const fork = await runOnRunner(
    project,
    { ...pr, head: { ...pr.head, repo: { full_name: "guest/shop" } } },
    { env },
  );
  expect(fork).toMatchObject({ code: 0, outputs: { verdict: "unchecked" }, log: [{ verdict: "unchecked" }] });
  expect(fork.summary).toMatch(/^## Rubrics: NOT CHECKED.*from a fork.*read-only/s);
  expect(fork.commands[0]).toMatch(/^::warning::Not checked/);
  const bot = await runOnRunner(project, { ...pr, user: { login: "dependabot[bot]" } }, { env });
  expect(bot.summary).toContain("Dependabot");
  expect(judge.requests).toEqual([]);

  const own = await runOnRunner(project, pr, { env: { OFFICE_KEY: "sesame" } });
  expect(own.code).toBe(1);
  expect(JSON.stringify(own)).not.toContain("sesame");
});

test("one comment is kept up to date, and a person's is never touched", async ({ project, judge }) => {
  await goLive({ project, judge });
  const pr = openPr(project, { [FILE]: THIN });
  const imitation = {
    id: 1,
    user: { type: "User", login: "author" },
    body: "<!-- rubric-workbench --> mine",
  };
  const { comments, env } = await commentsApi([{ ...imitation }]);
  await runOnRunner(project, pr, { env: { ...env, INPUT_COMMENT: "false" } });
  expect(comments).toHaveLength(1);
  await runOnRunner(project, pr, { env });
  expect(comments[1].body).toContain("Assert what a person sees.");
  judge.score = () => 0.9;
  await runOnRunner(project, pr, { env });
  expect(comments).toMatchObject([imitation, { body: expect.stringContaining("Rubrics: passed") }]);
});

test("a path stays text in the log, the annotation and the summary", async ({ project, judge }) => {
  await goLive({ project, judge });
  const run = await runOnRunner(project, openPr(project, { "./::notice::`@all ##[group]_test.rb": THIN }));
  expect(run.commands).toEqual([expect.stringMatching(/^::error file=%3A%3Anotice/)]);
  expect(run.stdout.replace(run.commands[0], "")).not.toContain("##[");
  expect(run.summary).toContain("`` ::notice::`@all ##[group]_test.rb:2 ``");
});

test("a run that cannot check fails with the fix", async ({ project }) => {
  const pr = openPr(project, { [FILE]: THIN });
  for (const [options, fix] of [
    [{ depth: 1 }, "fetch-depth"],
    [{ event: "pull_request_target" }, "pull_request and merge_group"],
    [{ env: { INPUT_TIMEOUT: "soon" } }, "timeout"],
  ]) {
    const run = await runOnRunner(project, pr, options);
    expect(run).toMatchObject({ code: 1, stderr: "", outputs: { verdict: "unchecked", eligible: "false" } });
    expect(run.summary).toContain(fix);
  }
});

test("a merge rubric gives safe and eligible, and no score outweighs its gate", async ({
  project,
  judge,
}) => {
  const gates = [{ kind: "paths", forbid: ["db/**"] }];
  await goLive({ project, judge }, "ui", { subject: "change", role: "merge", gates });
  const pr = openPr(project, { [FILE]: GOOD });
  const routine = await runOnRunner(project, pr);
  expect(routine).toMatchObject({ code: 0, outputs: { safe: "0.9", eligible: "true" } });
  expect(routine.summary).toContain("safe 0.900, **eligible**");

  project.git("switch", "-q", "topic");
  project.commit("Migrate", { "db/carts.rb": "create_table :carts\n" });
  const gated = await runOnRunner(project, pr);
  expect(gated).toMatchObject({ code: 0, outputs: { verdict: "advisory", safe: "0.9", eligible: "false" } });
  expect(gated.summary).toContain("db/carts.rb");
});

test("a merge rubric in shadow gives its number, and nothing that a job could merge on", async ({
  project,
  judge,
}) => {
  await goLive({ project, judge }, "ui", { subject: "change", role: "merge" }, ["--mode", "shadow"]);
  expect((await runOnRunner(project, openPr(project, { [FILE]: GOOD }))).outputs).toMatchObject({
    safe: "0.9",
    eligible: "false",
  });
});
