import { shellQuote } from "./launcher";
import type { AgentName } from "./target-names";

/** The section of the clone's own git config that says how this machine starts `rubric`. */
export const LAUNCH_SECTION = "rubric-agent";

/** Every hook of ours holds this. */
export const OWN_MARK = `${LAUNCH_SECTION}.script`;

type Step = "start" | "stop";

/** Each is longer than the command's own limit, so that the command is the one to report it. */
const SECONDS = { start: 30, stop: 180 };

/** Where an agent keeps its hooks, and how it writes one. */
export interface Agent {
  title: string;
  file: string;
  events: Record<Step, string>;
  handler(command: string, seconds: number): Record<string, unknown>;
  /** Handlers stand in groups, `{ hooks: [...] }`. Otherwise they stand alone, in a file with `version: 1`. */
  isGrouped: boolean;
  /** Shell for the top of the repository. */
  top?: string;
  note?: string;
}

const plainHandler = (command: string, timeout: number) => ({ type: "command", command, timeout });
const CLAUDE_EVENTS = { start: "UserPromptSubmit", stop: "Stop" };

export const AGENTS: Record<AgentName, Agent> = {
  claude: {
    title: "Claude Code",
    file: ".claude/settings.json",
    events: CLAUDE_EVENTS,
    handler: plainHandler,
    isGrouped: true,
    // biome-ignore lint/suspicious/noTemplateCurlyInString: it is the shell's
    top: "${CLAUDE_PROJECT_DIR:-.}",
  },
  codex: {
    title: "Codex",
    file: ".codex/hooks.json",
    events: CLAUDE_EVENTS,
    handler: plainHandler,
    isGrouped: true,
    note: "Codex runs a project's hooks only once you have trusted them, so accept when it asks.",
  },
  cursor: {
    title: "Cursor",
    file: ".cursor/hooks.json",
    events: { start: "beforeSubmitPrompt", stop: "stop" },
    handler: (command, timeout) => ({ command, timeout }),
    isGrouped: false,
    note: "Cursor shows no message from a hook, so warnings and outages are only in its Hooks log.",
  },
  gemini: {
    title: "Gemini CLI",
    file: ".gemini/settings.json",
    events: { start: "BeforeAgent", stop: "AfterAgent" },
    handler: (command, seconds) => plainHandler(command, seconds * 1000),
    isGrouped: true,
    note: "Gemini CLI runs a project's hooks only in a folder that you have trusted.",
  },
  copilot: {
    title: "Copilot",
    file: ".github/hooks/rubric.json",
    // Under these names, its events have the fields of Claude Code's.
    events: CLAUDE_EVENTS,
    handler: (bash, timeoutSec) => ({ type: "command", bash, timeoutSec }),
    isGrouped: false,
    note: "Copilot runs Claude Code's hooks too. With both installed, it checks twice and gets fewer attempts.",
  },
};

/**
 * This text is committed, so it holds no machine's path. An agent lets a hook that cannot start
 * pass unseen, so the shell itself reports that.
 */
export function handlerOf(name: AgentName, step: Step): Record<string, unknown> {
  const { top = "$(git rev-parse --show-toplevel)", handler } = AGENTS[name];
  const setting = (key: string) => `$(git -C "$d" config --local ${LAUNCH_SECTION}.${key})`;
  const systemMessage = `rubric: NOT CHECKED. The hook could not start. Install Node, git and rubric-workbench, then run: rubric install ${name}`;
  const command = [
    `d="${top}"; n=${setting("node")}; s=${setting("script")}`,
    `if [ -x "$n" ] && [ -f "$s" ]; then "$n" "$s" hook ${step}`,
    `else PATH="$d/node_modules/.bin:$PATH" rubric hook ${step}`,
    `fi || echo ${shellQuote(JSON.stringify({ systemMessage }))}`,
  ].join("; ");
  return handler(command, SECONDS[step]);
}

export function commandOf({ command, bash = command }: Record<string, unknown>): unknown {
  return bash;
}

/** One that a person wrote around `rubric hook stop` is theirs. */
export function isOwnHandler(handler: Record<string, unknown>): boolean {
  return String(commandOf(handler)).includes(OWN_MARK);
}
