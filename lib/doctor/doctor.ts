import { rmSync } from "node:fs";
import { join, relative } from "node:path";
import { isInside, RUBRICS_FOLDER, repoFile } from "@/lib/base/files/layout";
import { readBytesIfPresent } from "@/lib/base/files/read";
import { writeAtomically } from "@/lib/base/files/write";
import { requireGitRepository } from "@/lib/base/git/repository";
import { ScratchClone } from "@/lib/base/git/scratch-clone";
import { listWorkingFiles } from "@/lib/base/git/trees";
import { capabilitiesOf } from "@/lib/judges/capabilities";
import type { PrepareOptions } from "@/lib/judges/judge";
import { readJudges } from "@/lib/judges/judge-settings";
import { isScored } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { checkJudges } from "./check-judges";
import { checkSecrets } from "./check-secrets";
import { checkAction, checkDrafts, checkHook, checkReleases, checkSelections } from "./check-setup";
import { type Diagnosis, diagnosisOf } from "./diagnosis";
import { type Finding, notTried } from "./finding";
import { type Proving, prove } from "./prove";

export type { Diagnosis };

/** What other hooks and command gates usually need, and git usually ignores. */
const DEPENDENCY_FOLDERS = ["node_modules", ".venv", "venv", ".bundle", "vendor/bundle"];

export type DoctorOptions = PrepareOptions & Pick<Proving, "timeoutSeconds" | "onProgress">;

/** A pattern such as `node_modules/` matches no link, and a gate's command is given only what git ignores. */
function ignoreDependencyLinks({ root }: ScratchClone): void {
  const path = join(repoFile(root, ".git", "info").path, "exclude");
  const own = readBytesIfPresent(path)?.toString() ?? "";
  // It may be a link to the user's own file.
  rmSync(path, { force: true });
  writeAtomically(path, [own, ...DEPENDENCY_FOLDERS.map((folder) => `/${folder}`)].join("\n"));
}

async function proveInClone(
  repo: string,
  lives: LiveVersion[],
  paths: string[],
  options: DoctorOptions,
): Promise<Finding[]> {
  const modelFolders = readJudges(repo)
    .judges.filter(
      ({ kind, model }) => capabilitiesOf({ kind }).isEmbedded && isInside(repo, join(repo, model)),
    )
    .map(({ model }) => relative(repo, join(repo, model)));
  const clone = new ScratchClone(repo);
  try {
    options.onProgress?.("Making a scratch clone");
    await clone.fill({ copied: [RUBRICS_FOLDER], linked: [...DEPENDENCY_FOLDERS, ...modelFolders] });
    ignoreDependencyLinks(clone);
    return await prove({ ...options, clone, paths }, lives);
  } finally {
    clone.remove();
  }
}

/** Checks the set-up, then tries it with real commits in a scratch clone. It writes nothing to the repository. */
export async function doctor(repo: string, options: DoctorOptions = {}): Promise<Diagnosis> {
  requireGitRepository(repo);
  const paths = await listWorkingFiles(repo);
  const { lives, findings: releases } = checkReleases(repo, paths);
  const versions = lives.map(({ version }) => version);
  const hook = checkHook(repo);
  options.onProgress?.("Asking the judges");
  const judges = await checkJudges(repo, versions.filter(isScored), options);
  const findings = [
    hook,
    ...checkAction(repo),
    ...checkDrafts(repo),
    ...checkSecrets(repo),
    ...releases,
    ...(await checkSelections(repo, lives, paths)),
    ...judges,
  ];

  const canTry = hook.status === "pass" && !findings.some(({ code }) => code === "input");
  const commits = canTry
    ? await proveInClone(repo, lives, paths, options)
    : versions.map(({ rubric }) => notTried(rubric));
  return diagnosisOf([...findings, ...commits]);
}
