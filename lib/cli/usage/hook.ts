import type { Command } from "@commander-js/extra-typings";
import { numberBetween, withExample } from "../define";

const STEPS = [
  { step: "start", does: "note what was there before the agent's turn", seconds: 25 },
  { step: "stop", does: "send the agent back while a check on its changes fails", seconds: 160 },
] as const;

/** Not through `whenRun`: stdin names the repository, and stdout and the exit code are the agent's to read. */
export function addHookCommands(program: Command): void {
  const parent = program.command("hook").description('answer a coding agent, as "install" sets up');
  withExample(parent, "hook stop < event.json");
  for (const { step, does, seconds } of STEPS) {
    withExample(parent.command(step), `hook ${step} < event.json`)
      .description(does)
      .option("--timeout <seconds>", "the time limit for everything", numberBetween(0.1, 3600), seconds)
      .action(async ({ timeout }) => (await import("../hook")).hook(step, timeout));
  }
}
