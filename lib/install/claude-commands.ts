import { shellQuote } from "./launcher";

/** The section of the clone's own git config that says how this machine starts `rubric`. */
export const LAUNCH_SECTION = "rubric-agent";

/**
 * This text is committed, so it holds no machine's path. Claude Code lets a hook that cannot start
 * pass unseen, so the shell itself reports that.
 */
function commandFor(step: "start" | "stop"): string {
  const setting = (key: string) => `$(git -C "$d" config --local ${LAUNCH_SECTION}.${key})`;
  const systemMessage =
    "rubric: NOT CHECKED. The hook could not start. Install Node, git and rubric-workbench, then run: rubric install claude";
  return [
    `d="\${CLAUDE_PROJECT_DIR:-.}"; n=${setting("node")}; s=${setting("script")}`,
    `if [ -x "$n" ] && [ -f "$s" ]; then "$n" "$s" hook ${step}`,
    `else PATH="$d/node_modules/.bin:$PATH" rubric hook ${step}`,
    `fi || echo ${shellQuote(JSON.stringify({ systemMessage }))}`,
  ].join("; ");
}

/** By event. Each timeout is longer than the command's own, so that the command is the one to report it. */
export const HANDLERS = {
  UserPromptSubmit: { type: "command", command: commandFor("start"), timeout: 30 },
  Stop: { type: "command", command: commandFor("stop"), timeout: 180 },
};

/** One that a person wrote around `rubric hook stop` is theirs. */
export function isOwnHandler({ command }: { command?: unknown }): boolean {
  return typeof command === "string" && command.includes(`${LAUNCH_SECTION}.script`);
}
