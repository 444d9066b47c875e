import { existsSync, readdirSync, rmdirSync, rmSync } from "node:fs";
import { RubricError, toRubricError } from "@/lib/base/errors";
import { repoFile } from "@/lib/base/files/layout";
import { writeAtomically } from "@/lib/base/files/write";
import { requireGitRepository } from "@/lib/base/git/repository";
import { someOf } from "@/lib/base/text/format";
import {
  actionFiles,
  checksumOf,
  isUsersFile,
  parserFiles,
  RECEIPT_FILE,
  readInstalled,
  readReceipt,
} from "./action-files";
import { liveNeeds, possibleNeeds } from "./action-needs";
import {
  ACTION_FOLDER,
  fetchesHistory,
  keyVariables,
  WORKFLOW_FILE,
  wantsComment,
  workflowText,
} from "./action-workflow";
import type { InstallChange, Installer, InstallStatus } from "./installer";

const AGAIN = 'Run "rubric install action" again.';

const readWorkflow = (repo: string) => readInstalled(repo, WORKFLOW_FILE)?.toString() ?? "";
const usesAction = (workflow: string) => new RegExp(`\\./${ACTION_FOLDER}(?![\\w-])`).test(workflow);
const keysMissingFrom = (workflow: string, keys: string[]) =>
  keys.filter((key) => !new RegExp(`\\b${key}["']?:`).test(workflow));

function deleteFiles(repo: string, names: string[]): string[] {
  const present = names.filter((name) => existsSync(repoFile(repo, name).path));
  for (const name of present) rmSync(repoFile(repo, name).path);
  return present;
}

/** Without `comment`, an installed workflow keeps its setting. */
export function installAction(repo: string, { comment }: { comment?: boolean } = {}): InstallChange {
  requireGitRepository(repo);
  const receipt = readReceipt(repo);
  const keys = keyVariables(repo);
  const present = readWorkflow(repo);
  const needs = possibleNeeds(repo);
  const workflow = Buffer.from(workflowText(keys, comment ?? wantsComment(present), needs.history));
  const files = actionFiles(needs);
  const keepsWorkflow = isUsersFile(repo, WORKFLOW_FILE, receipt, workflow) && usesAction(present);
  if (!keepsWorkflow) files.set(WORKFLOW_FILE, workflow);

  // Half an update would not run, so one file in the way stops all of it.
  const inTheWay = [...files].find(([name, content]) => isUsersFile(repo, name, receipt, content))?.[0];
  if (inTheWay) {
    throw new RubricError(
      "conflict",
      `${inTheWay} holds your own work, so nothing was changed. Move or delete it. ${AGAIN}`,
    );
  }

  const checksums = [...files].map(([name, content]) => [name, checksumOf(name, content)]);
  const written = { [WORKFLOW_FILE]: receipt[WORKFLOW_FILE], ...Object.fromEntries(checksums) };
  const outdated = Object.keys(receipt).filter(
    (name) => !(name in written) && !isUsersFile(repo, name, receipt),
  );
  const changed = deleteFiles(repo, outdated);
  // Last, so that a run which was interrupted can be repeated.
  files.set(RECEIPT_FILE, Buffer.from(`${JSON.stringify(written, null, 2)}\n`));
  for (const [name, content] of files) {
    const isSame =
      name === WORKFLOW_FILE
        ? present.replaceAll("\r\n", "\n") === content.toString()
        : readInstalled(repo, name)?.equals(content);
    if (isSame) continue;
    writeAtomically(repoFile(repo, name).path, content);
    changed.push(name);
  }

  const notes = [
    keepsWorkflow && `${WORKFLOW_FILE} has your edits, so it was left as it is.`,
    ...(keepsWorkflow ? keysMissingFrom(present, keys) : []).map(
      (key) => `Add "${key}: \${{ secrets.${key} }}" to the action's env in ${WORKFLOW_FILE}.`,
    ),
    keepsWorkflow &&
      needs.history &&
      !fetchesHistory(present) &&
      `A rubric judges commit messages, so give actions/checkout "fetch-depth: 0" in ${WORKFLOW_FILE}.`,
    changed.length > 0 &&
      `Commit ${ACTION_FOLDER} and ${WORKFLOW_FILE}. To block merges, make "rubrics" a required check.`,
    changed.length > 0 && keys.length > 0 && `Add to the repository's Actions secrets: ${keys.join(", ")}.`,
  ];
  return { changed, notes: notes.filter((note) => note !== false) };
}

function removeAction(repo: string): InstallChange {
  const receipt = readReceipt(repo);
  if (isUsersFile(repo, WORKFLOW_FILE, receipt) && usesAction(readWorkflow(repo))) {
    const note = `${WORKFLOW_FILE} has your edits and still runs the action, so both were left. Delete that file, then remove the action again.`;
    return { changed: [], notes: [note] };
  }
  const edited = Object.keys(receipt).filter((name) => isUsersFile(repo, name, receipt));
  const changed = deleteFiles(repo, [
    ...Object.keys(receipt).filter((name) => !edited.includes(name)),
    RECEIPT_FILE,
  ]);
  for (const folder of changed.length > 0
    ? [ACTION_FOLDER, ".github/actions", ".github/workflows", ".github"]
    : []) {
    const { path } = repoFile(repo, folder);
    if (existsSync(path) && readdirSync(path).length === 0) rmdirSync(path);
  }
  return { changed, notes: edited.map((name) => `${name} has your edits, so it was left.`) };
}

/** What keeps an installed copy from checking the live versions as this release does. It completes "with ...". */
function shortfallOf(repo: string, workflow: string): string | undefined {
  const needs = liveNeeds(repo);
  const differs = [...actionFiles(needs)].some(
    ([name, content]) => readInstalled(repo, name)?.equals(content) === false,
  );
  if (differs) return "an action that differs from this release's";
  const lacking = parserFiles(needs).filter((name) => !readInstalled(repo, `${ACTION_FOLDER}/${name}`));
  if (lacking.length > 0) return `an action that lacks ${someOf(lacking)}, which a live rubric needs`;
  return needs.history && !fetchesHistory(workflow)
    ? "a checkout that is too shallow to judge commit messages"
    : undefined;
}

/** What keeps the action from running at all, in a workflow that uses it. */
function breakageOf(repo: string, workflow: string): string | undefined {
  const absent = [...actionFiles({ languages: [], astGrep: false }).keys()].find(
    (name) => !readInstalled(repo, name),
  );
  if (absent) return `${absent} is missing.`;
  const [key] = keysMissingFrom(workflow, keyVariables(repo));
  return key && `${WORKFLOW_FILE} does not pass ${key} to the action.`;
}

function statusOf(repo: string): InstallStatus {
  const workflow = readWorkflow(repo);
  if (!usesAction(workflow)) return { installed: false, detail: `No ${WORKFLOW_FILE} runs the action.` };
  const breakage = breakageOf(repo, workflow);
  if (breakage) return { installed: false, detail: `${breakage} ${AGAIN}` };
  const shortfall = shortfallOf(repo, workflow);
  return {
    installed: true,
    detail: shortfall ? `${WORKFLOW_FILE}, with ${shortfall}. ${AGAIN}` : WORKFLOW_FILE,
  };
}

/** Says what is wrong with the repository's copy of the Action, if it has one and anything is. */
export function outdatedAction(repo: string): string | undefined {
  const outdated = (fault: string) => `The Action here is out of date: ${fault} ${AGAIN}`;
  try {
    const workflow = readWorkflow(repo);
    if (!usesAction(workflow)) return undefined;
    const breakage = breakageOf(repo, workflow);
    if (breakage) return outdated(breakage);
    const shortfall = shortfallOf(repo, workflow);
    return shortfall && outdated(`${WORKFLOW_FILE} runs with ${shortfall}.`);
  } catch (error) {
    return `The Action in ${ACTION_FOLDER} cannot be compared with this release: ${toRubricError(error).message}`;
  }
}

export const actionInstaller: Installer = {
  status: statusOf,
  install: (repo) => installAction(repo),
  remove: removeAction,
};
