import { toRubricError } from "@/lib/base/errors";
import { actionInstaller } from "./action";
import { agentInstaller } from "./agent-installer";
import { gitInstaller } from "./git";
import type { InstallChange, Installer, InstallStatus } from "./installer";
import { skillInstaller } from "./skill";
import { TARGETS, type Target } from "./target-names";

const INSTALLERS: Record<Target, Installer> = {
  git: gitInstaller,
  claude: agentInstaller("claude"),
  codex: agentInstaller("codex"),
  cursor: agentInstaller("cursor"),
  gemini: agentInstaller("gemini"),
  copilot: agentInstaller("copilot"),
  action: actionInstaller,
  skill: skillInstaller,
};

export type TargetStatus = InstallStatus & { target: Target };

/** A file that cannot be read is that target's status, and hides no other's. */
export function targetStatus(repo: string, target: Target): TargetStatus {
  try {
    return { target, ...INSTALLERS[target].status(repo) };
  } catch (error) {
    return { target, installed: false, detail: toRubricError(error).message };
  }
}

export function listTargets(repo: string): TargetStatus[] {
  return TARGETS.map((target) => targetStatus(repo, target));
}

export async function changeTarget(
  repo: string,
  target: Target,
  remove: boolean,
): Promise<TargetStatus & InstallChange> {
  const change = await INSTALLERS[target][remove ? "remove" : "install"](repo);
  return { ...targetStatus(repo, target), ...change };
}
