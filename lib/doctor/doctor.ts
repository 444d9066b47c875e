import { join, relative } from "node:path";
import { isInside, RUBRICS_FOLDER } from "@/lib/files/layout";
import { requireGitRepository } from "@/lib/git/repository";
import { ScratchClone } from "@/lib/git/scratch-clone";
import { listWorkingFiles } from "@/lib/git/trees";
import type { PrepareOptions } from "@/lib/judges/judge";
import { readJudges } from "@/lib/judges/judge-settings";
import { isJudged } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { plural } from "@/lib/text/format";
import { checkJudges } from "./check-judges";
import { checkDrafts, checkHook, checkReleases } from "./check-setup";
import type { Finding } from "./finding";
import { prove } from "./prove";

/** What other hooks and command gates usually need, and git usually ignores. */
const DEPENDENCY_FOLDERS = ["node_modules", ".venv", "venv", ".bundle", "vendor/bundle"];

export interface Diagnosis {
  /** Nothing failed. */
  ok: boolean;
  /** Nothing failed, and every live rubric bounced its bad cases and landed its good one. */
  proved: boolean;
  summary: string;
  findings: Finding[];
}

export interface DoctorOptions extends PrepareOptions {
  onProgress?: (step: string) => void;
}

async function proveAll(
  repo: string,
  lives: LiveVersion[],
  paths: string[],
  { signal, onProgress }: DoctorOptions,
): Promise<Finding[]> {
  const modelFolders = readJudges(repo)
    .judges.filter(({ kind, model }) => kind === "local" && isInside(repo, join(repo, model)))
    .map(({ model }) => relative(repo, join(repo, model)));
  const clone = new ScratchClone(repo);
  try {
    onProgress?.("Making a scratch clone");
    await clone.fill({ copied: [RUBRICS_FOLDER], linked: [...DEPENDENCY_FOLDERS, ...modelFolders] });
    const findings: Finding[] = [];
    for (const live of lives) {
      onProgress?.(`Committing known cases of ${live.version.rubric}`);
      findings.push(...(await prove({ clone, paths, signal }, live)));
    }
    return findings;
  } finally {
    clone.remove();
  }
}

function diagnosisOf(findings: Finding[]): Diagnosis {
  const count = (status: Finding["status"]) => findings.filter((finding) => finding.status === status).length;
  const [failed, unproven] = [count("fail"), count("unproven")];
  const summary =
    failed > 0
      ? `${plural(failed, "check")} failed. Do not rely on the hook yet.`
      : unproven > 0
        ? `Nothing failed, but ${plural(unproven, "thing")} could not be proved.`
        : "Proved: through the hook as installed, bad cases bounce and good ones land.";
  return { ok: failed === 0, proved: failed + unproven === 0, summary, findings };
}

/** Checks the set-up, then tries it with real commits in a scratch clone. It writes nothing to the repository. */
export async function doctor(repo: string, options: DoctorOptions = {}): Promise<Diagnosis> {
  requireGitRepository(repo);
  const paths = await listWorkingFiles(repo);
  const { lives, findings: releases } = checkReleases(repo, paths);
  const hook = checkHook(repo);
  options.onProgress?.("Asking the judges");
  const judges = await checkJudges(repo, lives.map(({ version }) => version).filter(isJudged), options);
  const findings = [hook, ...checkDrafts(repo), ...releases, ...judges];

  if (hook.status === "pass" && !findings.some(({ code }) => code === "input"))
    return diagnosisOf([...findings, ...(await proveAll(repo, lives, paths, options))]);
  const fix = "Put the failures above right, and run doctor again.";
  return diagnosisOf([
    ...findings,
    { check: "bad case", status: "unproven", detail: "No commit was tried.", fix },
  ]);
}
