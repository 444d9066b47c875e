import { expect } from "vitest";
import { goLive, test } from "./support/fixtures";
import { goodTest, start, testFile, thinTest } from "./support/project";

const inGroup = (entries) => entries.at(-1).hooks[0];
const usualEvent = (project, fields) => ({ session_id: "one", cwd: project.root, ...fields });
const usualReason = ({ decision, reason }) => (decision === "block" ? reason : undefined);
const usual = { eventOf: usualEvent, reasonOf: usualReason };

/** As each vendor documents its hooks. */
const AGENTS = {
  codex: {
    ...usual,
    file: ".codex/hooks.json",
    commands: ({ UserPromptSubmit, Stop }) => [UserPromptSubmit, Stop].map((each) => inGroup(each).command),
  },
  gemini: {
    ...usual,
    file: ".gemini/settings.json",
    commands: ({ BeforeAgent, AfterAgent }) => [BeforeAgent, AfterAgent].map((each) => inGroup(each).command),
  },
  copilot: {
    ...usual,
    file: ".github/hooks/rubric.json",
    commands: ({ UserPromptSubmit, Stop }) => [UserPromptSubmit, Stop].map((each) => each.at(-1).bash),
  },
  cursor: {
    file: ".cursor/hooks.json",
    commands: ({ beforeSubmitPrompt, stop }) => [beforeSubmitPrompt, stop].map((each) => each.at(-1).command),
    eventOf: (project, fields) => ({ conversation_id: "one", workspace_roots: [project.root], ...fields }),
    reasonOf: (reply) => reply.followup_message,
  },
};

test.for(Object.keys(AGENTS))(
  "%s is sent back three times at most, even when the reason comes back as a prompt",
  async (name, { project, judge }) => {
    const { file, commands, eventOf, reasonOf } = AGENTS[name];
    await goLive({ project, judge });
    project.commit("Start", { "test/.keep": "" });
    expect(await project.json("install", name)).toMatchObject({ code: 0, installed: true });
    const [onPrompt, onStop] = commands(JSON.parse(project.read(file)).hooks);
    async function fire(command, fields) {
      const { stdout } = await start("/bin/sh", ["-c", command], {
        cwd: project.path("test"),
        input: JSON.stringify(eventOf(project, fields)),
      });
      return reasonOf(JSON.parse(stdout || "{}"));
    }

    await fire(onPrompt, { prompt: "Test the cart" });
    project.write({ "test/cart_test.rb": testFile(thinTest("goes")) });
    for (const attempt of [1, 2, 3]) {
      const reason = await fire(onStop);
      expect(reason).toMatch(new RegExp(`attempt ${attempt} of 3.*Assert what a person sees`, "s"));
      await fire(onPrompt, { prompt: reason });
    }
    expect(await fire(onStop)).toBeUndefined();
    await fire(onPrompt, { prompt: "Try again" });
    project.write({ "test/cart_test.rb": testFile(goodTest("goes")) });
    expect(await fire(onStop)).toBeUndefined();
  },
);

test("each agent's own hooks and settings stay, and removing one agent leaves the others working", async ({
  project,
}) => {
  const own = {
    ".cursor/hooks.json": { version: 1, hooks: { stop: [{ command: "./notify" }] } },
    ".gemini/settings.json": {
      theme: "dark",
      hooks: { disabled: ["x"], AfterAgent: [{ hooks: [{ type: "command", command: "./notify" }] }] },
    },
  };
  for (const [file, settings] of Object.entries(own))
    project.write({ [file]: `${JSON.stringify(settings, null, 2)}\n` });
  for (const name of Object.keys(AGENTS)) await project.rubric("install", name);
  expect(inGroup(JSON.parse(project.read(".gemini/settings.json")).hooks.AfterAgent).timeout).toBe(180_000);
  expect(await project.json("install", "cursor")).toMatchObject({ changed: [] });
  for (const name of Object.keys(AGENTS)) {
    expect(project.git("config", "--local", "--list")).toContain("rubric-agent.script");
    await project.rubric("install", name, "--remove");
  }
  expect(project.git("config", "--local", "--list")).not.toContain("rubric-agent");
  for (const [file, settings] of Object.entries(own))
    expect(JSON.parse(project.read(file))).toEqual(settings);
  expect([".codex/hooks.json", ".github/hooks/rubric.json"].filter((file) => project.has(file))).toEqual([]);
});

test("an agent whose hooks were edited still starts the command once another agent is removed", async ({
  project,
}) => {
  for (const name of ["codex", "cursor"]) await project.rubric("install", name);
  project.write({
    ".codex/hooks.json": project.read(".codex/hooks.json").replace("hook stop", "hook stop --timeout 60"),
  });
  await project.rubric("install", "cursor", "--remove");
  expect(project.git("config", "--local", "--list")).toContain("rubric-agent.script");
});
