import { existsSync, rmSync } from "node:fs";
import { join, relative } from "node:path";
import { isInside, repoFile } from "@/lib/base/files/layout";
import { commonFolder, hooksFolder, readSetting, writeSetting } from "@/lib/base/git/hooks";
import { isGitRepository, requireGitRepository } from "@/lib/base/git/repository";
import { HOOKS, type Hook, LAUNCH_KEYS, SHARED_SCRIPT, SHARED_SCRIPT_TEXT } from "./git/hook-script";
import { findManagers, isHuskyFolder, listsCheck, type Manager } from "./git/managers";
import { hasBlock, isExecutable, readRaw, takeBlocksOut, writeLines } from "./git/marked-block";
import { addPlainHook, removePlainHook } from "./git/plain-hook";
import type { InstallChange, Installer, InstallStatus } from "./installer";
import { ownLaunch } from "./launcher";

const shown = (repo: string, path: string) =>
  isInside(repo, path) ? relative(repo, path).replaceAll("\\", "/") : path;

function isRunBy(manager: Manager | undefined, hooks: string, hook: Hook): manager is Manager {
  const text = readRaw(join(hooks, hook));
  return text !== undefined && !!manager?.shim.test(text);
}

function hookStatus(repo: string, hooks: string, hook: Hook): InstallStatus {
  const path = join(hooks, hook);
  const [manager] = findManagers(repo, hooks);
  const broken = (detail: string) => ({ installed: false, detail });
  const isManaged = isRunBy(manager, hooks, hook) && listsCheck(manager, hook);
  if (!existsSync(path) && isHuskyFolder(repo, hooks))
    return broken(`Husky has not made ${shown(repo, hooks)} here, so git runs no hook. Run "npx husky".`);
  if (!isManaged && !hasBlock(readRaw(path) ?? "")) return broken(`No ${hook} hook runs the check.`);
  if (!isExecutable(path))
    return broken(`${shown(repo, path)} is not executable, so git passes it over. Run "chmod +x" on it.`);
  if (!isManaged) return { installed: true, detail: shown(repo, path) };
  if (!existsSync(join(repo, SHARED_SCRIPT)))
    return broken(`${SHARED_SCRIPT}, which ${manager.name} runs, is missing.`);
  return { installed: true, detail: `${shown(repo, manager.fileOf(hook))} (${manager.name})` };
}

function status(repo: string): InstallStatus {
  if (!isGitRepository(repo))
    return { installed: false, detail: 'This is not a git repository. Run "git init".' };
  const hooks = hooksFolder(repo);
  const each = HOOKS.map((hook) => hookStatus(repo, hooks, hook));
  const places = [...new Set(each.map(({ detail }) => detail))].join(" and ");
  return each.find(({ installed }) => !installed) ?? { installed: true, detail: `In ${places}.` };
}

async function recordLaunch(repo: string, launch?: ReturnType<typeof ownLaunch>): Promise<string[]> {
  const node = await writeSetting(repo, LAUNCH_KEYS.node, launch?.node);
  const script = await writeSetting(repo, LAUNCH_KEYS.script, launch?.script);
  return node || script ? [join(commonFolder(repo), "config")] : [];
}

function changeOf(repo: string, paths: string[], notes: string[]): InstallChange {
  const common = commonFolder(repo);
  const shared = paths.filter((path) => isInside(repo, path) && !isInside(common, path));
  const names = (some: string[]) => [...new Set(some.map((path) => shown(repo, path)))];
  const commit =
    shared.length > 0 ? [`Commit ${names(shared).join(", ")}, so that your team has the same hooks.`] : [];
  return { changed: names(paths), notes: [...commit, ...notes] };
}

async function install(repo: string): Promise<InstallChange> {
  requireGitRepository(repo);
  const hooks = hooksFolder(repo);
  const [manager] = findManagers(repo, hooks);
  const changed = manager?.add() ?? [];
  const script = repoFile(repo, SHARED_SCRIPT).path;
  if (manager && writeLines(script, SHARED_SCRIPT_TEXT)) changed.push(script);

  // Where the manager has not set a hook up in this clone, a plain one stands in, so that none of its programs need run.
  const plain = isHuskyFolder(repo, hooks) ? [] : HOOKS.filter((hook) => !isRunBy(manager, hooks, hook));
  for (const hook of plain) changed.push(...addPlainHook(hooks, hook));
  changed.push(...(await recordLaunch(repo, ownLaunch())));

  const notes: string[] = [];
  if (readSetting(repo, "core.hooksPath") && !isInside(repo, hooks) && !isInside(commonFolder(repo), hooks))
    notes.push(`Other repositories may share ${hooks}. The hooks do nothing in one without a live rubric.`);
  if (!manager && /call_lefthook/.test(readRaw(join(hooks, "pre-commit")) ?? ""))
    notes.push(
      "lefthook's settings are not YAML, so its hook file was edited. Install again whenever lefthook rewrites it.",
    );
  const after = status(repo);
  return changeOf(repo, changed, after.installed ? notes : [...notes, after.detail]);
}

async function remove(repo: string): Promise<InstallChange> {
  requireGitRepository(repo);
  const hooks = hooksFolder(repo);
  const managers = findManagers(repo, hooks);
  const changed = managers.flatMap((manager) => HOOKS.map(manager.fileOf)).filter(takeBlocksOut);
  // core.hooksPath may have been set since the hooks were installed.
  for (const folder of new Set([hooks, join(commonFolder(repo), "hooks")])) {
    // With the slash only a folder exists, and not the /dev/null that turns hooks off.
    if (existsSync(join(folder, "/")))
      changed.push(...HOOKS.flatMap((hook) => removePlainHook(folder, hook)));
  }
  const byHand = managers.find((manager) => HOOKS.some((hook) => listsCheck(manager, hook)));
  if (byHand)
    return changeOf(repo, changed, [
      `${byHand.name} still runs ${SHARED_SCRIPT} from lines that you wrote. Delete them, and remove again.`,
    ]);

  const script = repoFile(repo, SHARED_SCRIPT).path;
  if (readRaw(script)?.includes('Written by "rubric install git"')) {
    rmSync(script);
    changed.push(script);
  }
  return changeOf(repo, [...changed, ...(await recordLaunch(repo))], []);
}

export const gitInstaller: Installer = { status, install, remove };
