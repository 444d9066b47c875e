import { readdirSync, statSync } from "node:fs";
import { basename, dirname } from "node:path";
import { hashOf } from "@/lib/base/files/hash";
import { LOCAL_FOLDER, RUBRICS_FOLDER, repoFile, SETS_FOLDER } from "@/lib/base/files/layout";
import { fileStamp } from "@/lib/base/files/read";
import { LOG_FILE, OLDER_LOG_FILE } from "@/lib/checks/check-log";
import { WORKFLOW_FILE } from "@/lib/install/action-workflow";
import { AGENTS } from "@/lib/install/agents";
import { SHARED_SCRIPT } from "@/lib/install/git/hook-script";
import { awaitsApproval } from "@/lib/judges/approvals";
import { JUDGES_FILE, readJudges } from "@/lib/judges/judge-settings";
import { ADDED_LOGS_FOLDER } from "@/lib/monitor/verdicts/read-log";

/** A bad link, or a folder that git is removing, is for the screen that reads it to report. */
function unlessUnreadable(list: () => string[]): string[] {
  try {
    return list();
  } catch {
    return [];
  }
}

function entriesOf(repo: string, folder: string): string[] {
  return unlessUnreadable(() => readdirSync(repoFile(repo, folder).path).map((name) => `${folder}/${name}`));
}

/** Of each file that exists, and of the files directly in each folder. */
function stampsOf(repo: string, names: string[]): string[] {
  return names.flatMap((name) =>
    unlessUnreadable(() => {
      const { path } = repoFile(repo, name);
      const stat = statSync(path, { throwIfNoEntry: false });
      if (!stat) return [];
      if (!stat.isDirectory()) return [name + fileStamp(path)];
      return readdirSync(path).map((entry) => `${name}/${entry}${fileStamp(`${path}/${entry}`)}`);
    }),
  );
}

function stampsByArea(repo: string) {
  const [rubrics, sets] = [entriesOf(repo, RUBRICS_FOLDER), entriesOf(repo, SETS_FOLDER)];
  const within = (folders: string[], ...names: string[]) =>
    stampsOf(
      repo,
      folders.flatMap((folder) => names.map((name) => `${folder}/${name}`)),
    );
  const searches = entriesOf(repo, LOCAL_FOLDER).filter((name) => basename(name).startsWith("improve-"));
  // Approvals are kept outside the repository.
  const unapproved = unlessUnreadable(() =>
    readJudges(repo).judges.flatMap((judge) => (awaitsApproval(repo, judge) ? judge.name : [])),
  );
  return {
    drafts: hashOf(within(rubrics, "rubric.yaml")),
    releases: hashOf(within(rubrics, "release.yaml", "versions")),
    events: hashOf(within(rubrics, "events.jsonl", "waivers.jsonl")),
    audits: hashOf(within(rubrics, "audits")),
    sets: hashOf(within(sets, "cases.jsonl", "labels.jsonl", "imports.jsonl")),
    scores: hashOf([
      within(sets, "scores.jsonl"),
      within(sets, "context.jsonl"),
      within([LOCAL_FOLDER], "workbench.db", "workbench.db-wal"),
    ]),
    log: hashOf(within([LOCAL_FOLDER], LOG_FILE, OLDER_LOG_FILE, ADDED_LOGS_FOLDER)),
    searches: hashOf(stampsOf(repo, searches)),
    judges: hashOf([stampsOf(repo, [JUDGES_FILE]), unapproved]),
    // Only the usual places: finding a hook that lives elsewhere takes git, which is too slow for a poll.
    install: hashOf(
      stampsOf(repo, [
        SHARED_SCRIPT,
        WORKFLOW_FILE,
        ".git/hooks",
        ".husky",
        ...Object.values(AGENTS).map(({ file }) => dirname(file)),
      ]),
    ),
  };
}

/** A kind of stored thing that changes by itself. */
export type Area = keyof ReturnType<typeof stampsByArea>;

export interface Changes {
  repository: string;
  /** Changes whenever any area's does. */
  stamp: string;
  areas: Record<Area, string>;
}

/** An area's stamp changes whenever its files do, whoever changed them. Pages poll this. */
export function readChanges(repo: string): Changes {
  const areas = stampsByArea(repo);
  return { repository: basename(repo), stamp: hashOf(areas), areas };
}
