import { expect } from "vitest";
import { isMachinePrompt } from "@/lib/checks/agent/machine-prompt";
import { installedAgent } from "./support/agent";
import { goLive, test } from "./support/fixtures";
import { testFile, thinTest } from "./support/project";

const THIN = { "test/cart_test.rb": testFile(thinTest("goes")) };
const NOTIFICATION = "<task-notification>done</task-notification>";
const release = (mode) => ({ "rubrics/ui/release.yaml": `version: 1\nmode: ${mode}\n` });

async function startedAgent(project, judge, files = {}) {
  await goLive({ project, judge });
  const agent = await installedAgent(project);
  project.write(files);
  await agent.prompt({ prompt: "Add a test" });
  return agent;
}

test.for([
  [NOTIFICATION, true],
  ['<hook_prompt hook_run_id="1">Go on</hook_prompt>', true],
  ["<ide_selection>a.rb</ide_selection> Fix this", false],
  ["Why did I get a <task-notification> here?", false],
])("%s is a machine's prompt: %s", ([prompt, isMachine]) => {
  expect(isMachinePrompt(prompt)).toBe(isMachine);
});

test("no prompt adopts looser rules, and a new session does", async ({ project, judge }) => {
  const agent = await startedAgent(project, judge);
  project.write(release("shadow"));
  await agent.stop();
  await agent.prompt({ prompt: "Go on" });
  await agent.prompt({ session_id: "two", prompt: "Go on" });
  project.write(THIN);
  expect(await agent.stop()).toMatchObject({
    decision: "block",
    systemMessage: expect.stringContaining("until you start a new session"),
  });
  expect(project.lines(".rubric/checks.jsonl")).toHaveLength(1);
  expect(await agent.stop({ session_id: "two" })).toEqual({});
});

test("a person's prompt adds stricter rules for good, and a machine's adds none", async ({
  project,
  judge,
}) => {
  const agent = await startedAgent(project, judge, release("shadow"));
  project.write({ ...release("enforce"), ...THIN });
  await agent.prompt({ prompt: NOTIFICATION });
  await agent.prompt({ prompt: "Mind the rubric" });
  project.write(release("shadow"));
  await agent.prompt({ prompt: "Go on" });
  expect((await agent.stop()).decision).toBe("block");

  await agent.prompt({ session_id: "two" });
  project.write({ ...release("enforce"), "test/other_test.rb": testFile(thinTest("goes")) });
  await agent.prompt({ session_id: "two", prompt: NOTIFICATION });
  expect((await agent.stop({ session_id: "two" })).decision).toBeUndefined();
});

test("what a background task wrote after the stop is checked", async ({ project, judge }) => {
  const agent = await startedAgent(project, judge);
  expect(await agent.stop()).toEqual({});
  project.write({ ...release("shadow"), ...THIN });
  await agent.prompt({ prompt: NOTIFICATION });
  expect((await agent.stop()).decision).toBe("block");
});

test("neither our own reason nor a notification resets the count", async ({ project, judge }) => {
  const agent = await startedAgent(project, judge);
  project.write(THIN);
  for (const attempt of [1, 2, 3]) {
    const { reason } = await agent.stop();
    expect(reason).toContain(`attempt ${attempt} of 3`);
    await agent.prompt({ prompt: attempt === 2 ? NOTIFICATION : `Stop hook feedback:\n${reason}` });
  }
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("GAVE UP") });
});

test("broken rules switch nothing off, and are forgotten once mended", async ({ project, judge }) => {
  const agent = await startedAgent(project, judge);
  project.write({ "rubrics/ui/release.yaml": "version: [", ...THIN });
  await agent.prompt();
  expect(await agent.stop()).toMatchObject({
    decision: "block",
    systemMessage: expect.stringContaining("NOT CHECKED: rubrics/ui/release.yaml"),
  });
  project.write(release("enforce"));
  await agent.prompt();
  expect(await agent.stop()).toEqual({ decision: "block", reason: expect.any(String) });
});

test("a judge whose address was mended answers, and each failure is listed once", async ({
  project,
  judge,
}) => {
  const agent = await startedAgent(project, judge);
  project.writeJudge({ ...judge.settings, apiKeyEnv: "NO_SUCH_KEY" });
  await agent.prompt({ session_id: "two" });
  project.write(THIN);
  project.writeJudge({ ...judge.settings, url: `${judge.settings.url}/`, concurrency: 1 });
  for (const session_id of ["two", "one"]) {
    await agent.prompt({ session_id });
    const { reason, systemMessage } = await agent.stop({ session_id });
    expect(reason.match(/cart_test/g)).toHaveLength(1);
    expect(systemMessage).not.toContain("NOT CHECKED");
  }
});

test("a rewritten golden file is not adopted, and the person is told why", async ({ project }) => {
  const gates = [{ kind: "golden", run: [process.execPath, "print.cjs"], file: "expected.txt" }];
  const printing = (word) => ({ "print.cjs": `console.log("${word}")`, "expected.txt": `${word}\n` });
  project.writeRubric("same", { subject: "change", variants: [], gates });
  project.write(printing("old"));
  await project.rubric("publish", "same");
  const agent = await installedAgent(project);
  await agent.prompt();
  project.write(printing("new"));
  await agent.prompt();
  expect(await agent.stop()).toMatchObject({
    decision: "block",
    systemMessage: expect.stringContaining("start a new session"),
  });
});
