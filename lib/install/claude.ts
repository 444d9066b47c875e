import { isDeepStrictEqual } from "node:util";
import { toRubricError } from "@/lib/base/errors";
import { repoFile } from "@/lib/base/files/layout";
import { writeSetting } from "@/lib/base/git/hooks";
import { requireGitRepository } from "@/lib/base/git/repository";
import { askGit } from "@/lib/base/git/run-git";
import { HANDLERS, isOwnHandler, LAUNCH_SECTION } from "./claude-commands";
import { type ClaudeSettings, type HookGroup, readSettings, writeSettings } from "./claude-settings";
import type { InstallChange, Installer, InstallStatus } from "./installer";
import { ownLaunch } from "./launcher";

const SETTINGS = ".claude/settings.json";
const LOCAL_SETTINGS = ".claude/settings.local.json";
const EVENTS = ["UserPromptSubmit", "Stop"] as const;

function ownHandlers({ hooks }: ClaudeSettings, event: (typeof EVENTS)[number]) {
  return (hooks?.[event] ?? []).flatMap((group) => group.hooks ?? []).filter(isOwnHandler);
}

function isCurrent(settings: ClaudeSettings): boolean {
  const commandsOf = (event: (typeof EVENTS)[number]) => ownHandlers(settings, event).map((h) => h.command);
  return EVENTS.every((event) => isDeepStrictEqual(commandsOf(event), [HANDLERS[event].command]));
}

function hasAny(settings: ClaudeSettings): boolean {
  return EVENTS.some((event) => ownHandlers(settings, event).length > 0);
}

/** A group, event or `hooks` key goes only if taking ours out is what emptied it. */
function withoutOwn(settings: ClaudeSettings): ClaudeSettings {
  if (!hasAny(settings)) return settings;
  const hooks = { ...settings.hooks };
  for (const event of EVENTS.filter((each) => ownHandlers(settings, each).length > 0)) {
    const kept = (hooks[event] ?? []).flatMap((group): HookGroup[] => {
      if (!group.hooks?.some(isOwnHandler)) return [group];
      const others = group.hooks.filter((handler) => !isOwnHandler(handler));
      return others.length > 0 ? [{ ...group, hooks: others }] : [];
    });
    if (kept.length > 0) hooks[event] = kept;
    else delete hooks[event];
  }
  const { hooks: _all, ...rest } = settings;
  return Object.keys(hooks).length > 0 ? { ...settings, hooks } : rest;
}

function withOwn(settings: ClaudeSettings): ClaudeSettings {
  const hooks = { ...withoutOwn(settings).hooks };
  for (const event of EVENTS) hooks[event] = [...(hooks[event] ?? []), { hooks: [HANDLERS[event]] }];
  return { ...settings, hooks };
}

/** The local file outranks the shared one. */
function switchedOff(repo: string): string | undefined {
  for (const name of [LOCAL_SETTINGS, SETTINGS]) {
    const { disableAllHooks } = readSettings(repoFile(repo, name));
    if (disableAllHooks === false) return undefined;
    if (disableAllHooks) return `${name} sets disableAllHooks, so no hook runs. Take that setting out.`;
  }
  return undefined;
}

function status(repo: string): InstallStatus {
  try {
    const settings = readSettings(repoFile(repo, SETTINGS));
    if (!hasAny(settings)) return { installed: false, detail: `${SETTINGS} has no hook of ours.` };
    const fault = isCurrent(settings)
      ? switchedOff(repo)
      : `The hooks in ${SETTINGS} are incomplete or edited. Run "rubric install claude" again.`;
    return { installed: !fault, detail: fault ?? `Stop hook in ${SETTINGS}` };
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

async function install(repo: string): Promise<InstallChange> {
  requireGitRepository(repo);
  const file = repoFile(repo, SETTINGS);
  const settings = readSettings(file);
  const changed = await recordLaunch(repo);
  const notes: string[] = [];
  if (!isCurrent(settings)) {
    writeSettings(file, withOwn(settings));
    changed.unshift(SETTINGS);
    notes.push(
      `Start a new Claude Code session. Commit ${SETTINGS} to share the hook; a teammate needs rubric on PATH, or runs this command too.`,
    );
  }
  const { installed, detail } = status(repo);
  return { changed, notes: installed ? notes : [...notes, detail] };
}

function remove(repo: string): InstallChange {
  const file = repoFile(repo, SETTINGS);
  const settings = readSettings(file);
  const changed = hasAny(settings) ? [SETTINGS] : [];
  if (changed.length > 0) writeSettings(file, withoutOwn(settings));
  if (askGit(repo, ["config", "--local", "--remove-section", LAUNCH_SECTION]) !== undefined)
    changed.push(configFile(repo));
  return { changed, notes: [] };
}

export const claudeInstaller: Installer = { status, install, remove };
