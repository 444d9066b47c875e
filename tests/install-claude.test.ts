import { symlinkSync } from "node:fs";
import { expect } from "vitest";
import { agentInstaller } from "@/lib/install/agent-installer";
import { installedAgent, SETTINGS } from "./support/agent";
import { test } from "./support/fixtures";
import { COMMAND } from "./support/project";

const { install, remove, status } = agentInstaller("claude");

test("installing twice and removing leaves the user's settings byte for byte", async ({ project }) => {
  const theirs = { hooks: [{ type: "command", command: "make lint" }] };
  const settings = {
    model: "m",
    hooks: { Stop: [theirs], PreToolUse: [] },
    permissions: { allow: ["Read"] },
  };
  const before = `${JSON.stringify(settings, null, "\t")}\n`.replaceAll("\n", "\r\n");
  project.write({ [SETTINGS]: before });
  expect((await install(project.root)).changed).toEqual([SETTINGS, ".git/config"]);
  expect((await install(project.root)).changed).toEqual([]);
  expect(status(project.root).installed).toBe(true);
  expect(JSON.parse(project.read(SETTINGS)).hooks.Stop).toEqual([theirs, expect.anything()]);
  for (const path of [project.root, process.execPath, COMMAND])
    expect(project.read(SETTINGS)).not.toContain(path);

  await remove(project.root);
  expect(project.read(SETTINGS)).toBe(before);
  expect(project.read(".git/config")).not.toContain("rubric-agent");
  expect((await remove(project.root)).changed).toEqual([]);
  expect(status(project.root).installed).toBe(false);
});

test("an edited hook is reported and mended, and a file of ours alone is removed", async ({ project }) => {
  await install(project.root);
  const installed = project.read(SETTINGS);
  project.write({ [SETTINGS]: installed.replace("hook stop", "hook start") });
  expect(status(project.root)).toEqual({ installed: false, detail: expect.stringContaining("edited") });
  await install(project.root);
  expect(project.read(SETTINGS)).toBe(installed);
  project.write({ ".claude/settings.local.json": '{"disableAllHooks": true}' });
  expect(status(project.root)).toEqual({
    installed: false,
    detail: expect.stringContaining("disableAllHooks"),
  });
  await remove(project.root);
  expect(project.has(SETTINGS)).toBe(false);
});

test.for(['{"hooks": ', "[]", '{"hooks": {"Stop": {}}}'])(
  "%s is refused untouched",
  async (text, { project }) => {
    project.write({ [SETTINGS]: text });
    await expect(install(project.root)).rejects.toThrow(SETTINGS);
    expect(() => remove(project.root)).toThrow(SETTINGS);
    expect(project.read(SETTINGS)).toBe(text);
    expect(project.read(".git/config")).not.toContain("rubric-agent");
  },
);

test("a missing rubric or node is said aloud, and a teammate's PATH will do", async ({ project }) => {
  const agent = await installedAgent(project);
  const unstarted = { systemMessage: expect.stringContaining("could not start") };
  expect(await agent.stop({ env: { PATH: project.path("nothing") } })).toEqual(unstarted);
  project.git("config", "--remove-section", "rubric-agent");
  expect(await agent.stop()).toEqual(unstarted);
  symlinkSync(COMMAND, `${agent.bin}/rubric`);
  expect(await agent.stop()).toEqual(unstarted);
  symlinkSync(process.execPath, `${agent.bin}/node`);
  expect(await agent.stop()).toEqual({ systemMessage: expect.stringContaining("no rubric is live") });
});
