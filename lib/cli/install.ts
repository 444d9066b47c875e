import { RubricError } from "@/lib/base/errors";
import { TARGETS, type Target } from "@/lib/install/target-names";
import { changeTarget, listTargets, type TargetStatus } from "@/lib/install/targets";
import { uncheckedCommits } from "@/lib/install/unchecked-commits";
import { isHookPackage } from "./hook-package";
import { type CommandOutput, textTable } from "./output";
import type { InstallFlags } from "./usage/install";

function uncheckedLines(targets: readonly TargetStatus[]): string[] {
  const unchecked = uncheckedCommits(targets);
  return unchecked ? [`${unchecked} Run "rubric install git".`] : [];
}

export async function installCommand(
  repo: string,
  target: Target | undefined,
  { remove }: InstallFlags,
): Promise<CommandOutput> {
  if (!target) {
    if (remove) throw new RubricError("input", `Say what to remove: ${TARGETS.join(", ")}.`);
    const targets = listTargets(repo);
    const rows = targets.map((each) => [
      each.target,
      each.installed ? "installed" : "not installed",
      each.detail,
    ]);
    return { json: { targets }, text: [textTable(rows), ...uncheckedLines(targets)].join("\n") };
  }
  const result = await changeTarget(repo, target, remove ?? false);
  const { changed, notes, installed } = result;
  const summary =
    changed.length > 0 ? `${remove ? "Removed" : "Installed"} ${target}. Changed:` : "Nothing to change.";
  const next =
    target === "git" && installed && !remove && !isHookPackage()
      ? ['Prove that it rejects a bad commit with "rubric doctor".']
      : remove || target === "git" || target === "skill"
        ? []
        : uncheckedLines(listTargets(repo));
  return {
    json: result,
    text: [summary, ...changed.map((name) => `  ${name}`), ...notes, ...next].join("\n"),
    exitCode: remove || installed ? 0 : 3,
  };
}
