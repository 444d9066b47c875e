import { readdirSync, rmdirSync, rmSync } from "node:fs";
import { dirname } from "node:path";
import { RubricError } from "@/lib/base/errors";
import { repoFile } from "@/lib/base/files/layout";
import { readTextIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";
import type { InstallChange, Installer, InstallStatus } from "./installer";
import { OWN_MARK, SKILL_GUIDE } from "./skill-guide";

const SKILL = ".claude/skills/rubric-workbench/SKILL.md";

const readGuide = (repo: string) => readTextIfPresent(repoFile(repo, SKILL))?.replaceAll("\r\n", "\n");

/** Undefined when there is none. Someone's own is never touched. */
function readOwnGuide(repo: string): string | undefined {
  const text = readGuide(repo);
  if (text === undefined || text.includes(OWN_MARK)) return text;
  throw new RubricError(
    "conflict",
    `${SKILL} has been made your own, so it was left as it is. Delete it yourself first.`,
  );
}

function status(repo: string): InstallStatus {
  const text = readGuide(repo);
  if (text === undefined)
    return {
      installed: false,
      detail: "A guide with which a coding agent labels cases and drafts variants.",
    };
  const isStale = text.includes(OWN_MARK) && text !== SKILL_GUIDE;
  return {
    installed: !isStale,
    detail: isStale ? `${SKILL} is outdated or edited. Install it again.` : SKILL,
  };
}

function install(repo: string): InstallChange {
  if (readOwnGuide(repo) === SKILL_GUIDE) return { changed: [], notes: [] };
  writeAtomically(repoFile(repo, SKILL).path, SKILL_GUIDE);
  const use =
    'Ask Claude Code to "make a rubric for" your rule; tell any other agent to read that file. It needs rubric on PATH.';
  return { changed: [SKILL], notes: [use] };
}

function remove(repo: string): InstallChange {
  if (readOwnGuide(repo) === undefined) return { changed: [], notes: [] };
  const { path } = repoFile(repo, SKILL);
  rmSync(path);
  if (readdirSync(dirname(path)).length === 0) rmdirSync(dirname(path));
  return { changed: [SKILL], notes: [] };
}

export const skillInstaller: Installer = { status, install, remove };
