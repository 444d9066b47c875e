import { execFileSync } from "node:child_process";
import { mkdirSync, symlinkSync } from "node:fs";
import { expect } from "vitest";
import { agentInstaller } from "@/lib/install/agent-installer";
import { start } from "./project";

export const SETTINGS = ".claude/settings.json";

/** Installs the hooks, and runs them as Claude Code does: as written, through a shell. Only git is on PATH. */
export async function installedAgent(project) {
  await agentInstaller("claude").install(project.root);
  const [home, bin] = [project.path(".git/home"), project.path(".git/bin")];
  for (const folder of [home, bin]) mkdirSync(folder);
  symlinkSync(execFileSync("sh", ["-c", "command -v git"], { encoding: "utf8" }).trim(), `${bin}/git`);
  const { hooks } = JSON.parse(project.read(SETTINGS));

  async function fire(event, { input, env, ...fields } = {}) {
    const { code, stdout } = await start("/bin/sh", ["-c", hooks[event].at(-1).hooks[0].command], {
      cwd: project.root,
      env: { HOME: home, PATH: bin, CLAUDE_PROJECT_DIR: project.root, ...env },
      input:
        input ?? JSON.stringify({ session_id: "one", cwd: project.root, hook_event_name: event, ...fields }),
    });
    expect(code).toBe(0);
    expect(stdout.length).toBeLessThan(10_000);
    return JSON.parse(stdout || "{}");
  }
  return {
    bin,
    prompt: (fields) => fire("UserPromptSubmit", fields),
    stop: (fields) => fire("Stop", fields),
  };
}
