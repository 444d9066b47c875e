import { mkdirSync, readdirSync, rmSync } from "node:fs";
import { expect } from "vitest";
import { installedAgent } from "./support/agent";
import { goLive, newProject, test } from "./support/fixtures";
import { lingeringChild } from "./support/lingering";
import { never } from "./support/loopback";
import { COMMAND, goodTest, start, testFile, thinTest } from "./support/project";

const FILE = "test/cart_test.rb";
const GOOD = testFile(goodTest("shows"));
const THIN = testFile(thinTest("goes"));
const says = (words) => ({ systemMessage: expect.stringContaining(words) });

async function liveAgent(project, judge, fields = {}) {
  await goLive({ project, judge }, "ui", fields);
  const agent = await installedAgent(project);
  project.git("add", "--all");
  project.commit("Start");
  return agent;
}

test("untracked work is sent back with place and repair, and the fix is checked", async ({
  project,
  judge,
}) => {
  const agent = await liveAgent(project, judge);
  project.write({ [FILE]: THIN });
  const { decision, reason } = await agent.stop({ cwd: project.path("test") });
  expect(decision).toBe("block");
  expect(reason).toContain(`${FILE}:2  0.100  FAIL`);
  expect(reason).toContain("\nAssert what a person sees.");
  expect(project.git("status", "--short")).toBe("?? test/");
  project.write({ [FILE]: GOOD });
  expect(await agent.stop({ stop_hook_active: true })).toEqual({});
  expect(project.lines(".rubric/checks.jsonl")).toMatchObject([
    { trigger: "agent", verdict: "fail" },
    { trigger: "agent", verdict: "pass" },
  ]);
});

test("it gives up aloud after three attempts, counted for each session", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  project.write({ [FILE]: THIN });
  for (const attempt of [1, 2, 3]) {
    expect((await agent.stop({ stop_hook_active: attempt > 1 })).reason).toContain(`attempt ${attempt} of 3`);
    rmSync(project.path(".rubric"), { recursive: true });
  }
  expect(await agent.stop()).toEqual(says("GAVE UP"));
  expect((await agent.stop({ session_id: "two" })).decision).toBe("block");
  await agent.prompt();
  expect(await agent.stop()).toEqual({});
});

test("the agent answers for its commits, not for a person's work or a merge", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  project.git("checkout", "-qb", "other");
  project.commit("Theirs", { "test/merged_test.rb": THIN });
  project.git("checkout", "-q", "main");
  project.write({ [FILE]: THIN });
  expect(await agent.prompt()).toEqual({});
  project.commit("Mine", { [FILE]: testFile(thinTest("goes"), thinTest("mine")) });
  project.git("checkout", "-q", "other");
  project.git("checkout", "-q", "main");
  const places = async () => (await agent.stop()).reason.match(/test\/\S+/g);
  project.git("merge", "--no-commit", "other");
  expect(await places()).toEqual([`${FILE}:7`]);
  project.commit("Merge");
  expect(await places()).toEqual([`${FILE}:7`]);
});

test("an interrupted turn's work is still checked after a rebase", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  project.git("checkout", "-qb", "other");
  project.commit("Theirs", { "test/merged_test.rb": THIN });
  project.git("checkout", "-q", "main");
  await agent.prompt();
  project.commit("Mine", { [FILE]: THIN });
  await agent.prompt();
  project.git("rebase", "other");
  expect((await agent.stop()).reason.match(/test\/\S+/g)).toEqual([`${FILE}:2`]);
});

test("relaxing the rules does not help the agent, and the person is told", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  await agent.prompt();
  project.git("rm", "-rq", "rubrics");
  project.commit("Relax", { [FILE]: THIN });
  expect(await agent.stop()).toMatchObject({ decision: "block", ...says("rubrics/ has changed") });
});

test("warn is told to the person, and shadow to nobody", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  for (const [mode, reply] of [
    ["warn", says(`FAIL (warn): ui at test/warn_test.rb:2`)],
    ["shadow", {}],
  ]) {
    await project.rubric("release", "ui", "--mode", mode);
    await agent.prompt({ session_id: mode });
    project.write({ [`test/${mode}_test.rb`]: THIN });
    expect(await agent.stop({ session_id: mode })).toEqual(reply);
  }
});

test("a merge rubric only advises", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge, { role: "merge", subject: "change" });
  project.write({ [FILE]: THIN });
  expect(await agent.stop()).toEqual(says("NEEDS REVIEW"));
});

test("an outage never blocks, and the work is checked in the next turn", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  await project.rubric("release", "ui", "--unchecked", "block");
  await agent.prompt();
  project.write({ [FILE]: THIN });
  judge.intercept = () => ({ status: 401 });
  expect(await agent.stop()).toEqual(says("NOT CHECKED"));
  judge.intercept = () => undefined;
  await agent.prompt();
  expect((await agent.stop()).decision).toBe("block");
});

test("bad input, broken config and the time limit are said aloud", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  expect(await agent.stop({ input: "{" })).toEqual(says("NOT CHECKED: stdin"));
  expect(await agent.stop({ input: "{}" })).toEqual(says("session_id is missing"));
  expect(await agent.stop({ cwd: project.path("gone") })).toEqual(says("NOT CHECKED"));
  expect(await agent.stop({ cwd: newProject().root })).toEqual(says("no rubric is live"));

  project.write({ [FILE]: THIN });
  judge.intercept = never;
  const late = await start(process.execPath, [COMMAND, "hook", "stop", "--timeout", "0.5"], {
    cwd: project.root,
    env: { HOME: project.path(".git/home") },
    input: JSON.stringify({ session_id: "late", cwd: project.root }),
  });
  expect([late.code, JSON.parse(late.stdout)]).toEqual([0, says("limit of 0.5 s")]);

  project.write({ "rubrics/ui/release.yaml": "version: [" });
  await agent.prompt();
  const broken = await agent.stop();
  expect(broken).toEqual(says("NOT CHECKED: rubrics/ui/release.yaml"));
});

test("hundreds of failures fit, with the repair message", async ({ project, judge }) => {
  const agent = await liveAgent(project, judge);
  project.write({ [FILE]: testFile(...Array.from({ length: 200 }, () => thinTest("goes to the cart"))) });
  expect((await agent.stop()).reason).toMatch(/and \d+ more.*\n\nAssert what a person sees\.$/);
});

test("a failed gate sends the agent back, and one that cannot tell does not", async ({ project }) => {
  const gates = [
    { kind: "paths", forbid: ["db/**"], repair: "Leave the schema alone." },
    { kind: "command", run: ["no-such-linter"], files: "**/*.rb" },
  ];
  project.writeRubric("fence", { subject: "change", variants: [], gates });
  expect((await project.rubric("publish", "fence")).code).toBe(0);
  const agent = await installedAgent(project);
  await agent.prompt();
  project.write({ "db/schema.rb": "1\n", "cart.rb": "1\n" });
  const { reason } = await agent.stop();
  expect(reason).toMatch(/db\/schema\.rb[\s\S]*Leave the schema alone\./);
  expect(reason).not.toContain("no-such-linter");
  rmSync(project.path("db"), { recursive: true });
  expect(await agent.stop()).toEqual(says("UNKNOWN (enforce): fence, gate command"));
});

test("at the time limit a gate's command is ended, and its copy of the tree removed", async ({ project }) => {
  const { source, ended } = await lingeringChild();
  const gates = [{ kind: "command", run: [process.execPath, "-e", source] }];
  project.writeRubric("slow", { subject: "change", variants: [], gates });
  await project.rubric("publish", "slow");
  const temporary = project.path(".git/temporary");
  mkdirSync(temporary);
  const late = await start(process.execPath, [COMMAND, "hook", "stop", "--timeout", "6"], {
    cwd: project.root,
    env: { TMPDIR: temporary },
    input: JSON.stringify({ session_id: "late", cwd: project.root }),
  });
  expect(JSON.parse(late.stdout)).toEqual(says("limit of 6 s"));
  await ended;
  expect(readdirSync(temporary).filter((name) => name.startsWith("rubric-gate"))).toEqual([]);
});
