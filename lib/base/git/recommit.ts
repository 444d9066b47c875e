import { type ProgramOptions, type Ran, runProgram } from "@/lib/base/programs/run-program";
import { repositoryVariables } from "./checkout";

/**
 * Takes a scratch clone's last commit back and makes it again, hooks and all. A rejection is an answer
 * here and not an error, and a hook may hang, so this does not go through `runGit`.
 */
export async function recommit(
  clone: string,
  message: string,
  limits: Pick<ProgramOptions, "timeoutSeconds" | "signal">,
): Promise<Ran> {
  const env = { ...process.env };
  // Inherited from a hook, these would aim git at the original.
  for (const name of repositoryVariables(clone)) delete env[name];
  const git = (...args: string[]) =>
    runProgram(["git", "-c", "core.fsmonitor=false", ...args], { ...limits, cwd: clone, env });
  const reset = await git("reset", "-q", "--soft", "HEAD^");
  return reset.status === 0 ? git("commit", "-q", "--allow-empty-message", "-m", message) : reset;
}
