import type { TargetStatus } from "./targets";

/** What to say while the git hooks are not installed, since any other target looks like enough. The browser imports this. */
export function uncheckedCommits(targets: readonly TargetStatus[]): string | undefined {
  const installed = targets.filter((each) => each.installed).map(({ target }) => target);
  if (installed.includes("git")) return undefined;
  const checked = [
    installed.some((target) => target !== "action" && target !== "skill") && "the agent's own edits",
    installed.includes("action") && "pull requests",
  ].filter(Boolean);
  const only = checked.length > 0 ? ` Only ${checked.join(" and ")} are.` : "";
  return `No commit is checked until the git hooks are installed.${only}`;
}
