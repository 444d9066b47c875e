import { isDeepStrictEqual } from "node:util";
import { toRubricError } from "@/lib/base/errors";
import { repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { writeSetting } from "@/lib/base/git/hooks";
import { requireGitRepository } from "@/lib/base/git/repository";
import { askGit } from "@/lib/base/git/run-git";
import { type AgentSettings, type HookGroup, readSettings, writeSettings } from "./agent-settings";
import { AGENTS, commandOf, handlerOf, isOwnHandler, LAUNCH_SECTION, OWN_MARK } from "./agents";
import type { InstallChange, Installer, InstallStatus } from "./installer";
import { ownLaunch } from "./launcher";
import { AGENT_NAMES, type AgentName } from "./target-names";

const STEPS = ["start", "stop"] as const;

const eventsOf = (name: AgentName) => Object.values(AGENTS[name].events);
const settingsOf = (repo: string, name: AgentName) =>
  readSettings(repoFile(repo, AGENTS[name].file), eventsOf(name));

function ownHandlers({ hooks }: AgentSettings, event: string): Record<string, unknown>[] {
  return (hooks?.[event] ?? []).flatMap((entry) => entry.hooks ?? [entry]).filter(isOwnHandler);
}

function isCurrent(name: AgentName, settings: AgentSettings): boolean {
  return STEPS.every((step) =>
    isDeepStrictEqual(ownHandlers(settings, AGENTS[name].events[step]).map(commandOf), [
      commandOf(handlerOf(name, step)),
    ]),
  );
}

function hasAny(name: AgentName, settings: AgentSettings): boolean {
  return eventsOf(name).some((event) => ownHandlers(settings, event).length > 0);
}

/** A group, event or `hooks` key goes only if taking ours out is what emptied it. */
function withoutOwn(name: AgentName, settings: AgentSettings): AgentSettings {
  if (!hasAny(name, settings)) return settings;
  const hooks = { ...settings.hooks };
  for (const event of eventsOf(name).filter((each) => ownHandlers(settings, each).length > 0)) {
    const kept = (hooks[event] ?? []).flatMap((entry): HookGroup[] => {
      if (!entry.hooks?.some(isOwnHandler)) return isOwnHandler(entry) ? [] : [entry];
      const others = entry.hooks.filter((handler) => !isOwnHandler(handler));
      return others.length > 0 ? [{ ...entry, hooks: others }] : [];
    });
    if (kept.length > 0) hooks[event] = kept;
    else delete hooks[event];
  }
  if (Object.keys(hooks).length > 0) return { ...settings, hooks };
  const { hooks: _all, ...rest } = settings;
  return isDeepStrictEqual(rest, { version: 1 }) ? {} : rest;
}

function withOwn(name: AgentName, settings: AgentSettings): AgentSettings {
  const { events, isGrouped } = AGENTS[name];
  const hooks = { ...withoutOwn(name, settings).hooks };
  for (const step of STEPS) {
    const handler = handlerOf(name, step);
    hooks[events[step]] = [...(hooks[events[step]] ?? []), isGrouped ? { hooks: [handler] } : handler];
  }
  return { ...(!isGrouped && { version: 1 }), ...settings, hooks };
}

/** Claude Code's local file outranks the shared one. */
function switchedOff(repo: string, name: AgentName): string | undefined {
  for (const file of [...(name === "claude" ? [".claude/settings.local.json"] : []), AGENTS[name].file]) {
    const { disableAllHooks } = readSettings(repoFile(repo, file));
    if (disableAllHooks === false) return undefined;
    if (disableAllHooks) return `${file} sets disableAllHooks, so no hook runs. Take that setting out.`;
  }
  return undefined;
}

function status(repo: string, name: AgentName): InstallStatus {
  const { file, events } = AGENTS[name];
  try {
    const settings = settingsOf(repo, name);
    if (!hasAny(name, settings)) return { installed: false, detail: `${file} has no hook of ours.` };
    const fault = isCurrent(name, settings)
      ? switchedOff(repo, name)
      : `The hooks in ${file} are incomplete or edited. Run "rubric install ${name}" again.`;
    return { installed: !fault, detail: fault ?? `${events.stop} hook in ${file}` };
  } catch (error) {
    return { installed: false, detail: toRubricError(error).message };
  }
}

const configFile = (repo: string) => askGit(repo, ["rev-parse", "--git-path", "config"]) ?? ".git/config";

async function recordLaunch(repo: string): Promise<string[]> {
  const { node, script } = ownLaunch();
  const changed = [
    await writeSetting(repo, `${LAUNCH_SECTION}.node`, node),
    await writeSetting(repo, `${LAUNCH_SECTION}.script`, script),
  ];
  return changed.includes(true) ? [configFile(repo)] : [];
}

async function install(repo: string, name: AgentName): Promise<InstallChange> {
  requireGitRepository(repo);
  const { file, title, note } = AGENTS[name];
  const settings = settingsOf(repo, name);
  const changed = await recordLaunch(repo);
  const notes: string[] = [];
  if (!isCurrent(name, settings)) {
    writeSettings(repoFile(repo, file), withOwn(name, settings));
    changed.unshift(file);
    notes.push(
      `Start a new ${title} session. Commit ${file} to share the hook; a teammate needs rubric on PATH, or runs this command too.`,
      ...(note ? [note] : []),
    );
  }
  const { installed, detail } = status(repo, name);
  return { changed, notes: installed ? notes : [...notes, detail] };
}

function remove(repo: string, name: AgentName): InstallChange {
  const { file } = AGENTS[name];
  const settings = settingsOf(repo, name);
  const changed = hasAny(name, settings) ? [file] : [];
  if (changed.length > 0) writeSettings(repoFile(repo, file), withoutOwn(name, settings));
  // By their text, since hooks that are edited, or in a broken file, start the command this way too.
  const isShared = AGENT_NAMES.some((other) =>
    readTextIfPresent(repoFile(repo, AGENTS[other].file))?.includes(OWN_MARK),
  );
  if (!isShared && askGit(repo, ["config", "--local", "--remove-section", LAUNCH_SECTION]) !== undefined)
    changed.push(configFile(repo));
  return { changed, notes: [] };
}

export function agentInstaller(name: AgentName): Installer {
  return {
    status: (repo) => status(repo, name),
    install: (repo) => install(repo, name),
    remove: (repo) => remove(repo, name),
  };
}
