import { toRubricError } from "@/lib/base/errors";
import { plural } from "@/lib/base/text/format";
import { readReport } from "@/lib/checks/gates/reports/read-report";
import { gatesOf } from "@/lib/checks/gates/run-gates";
import { outdatedAction } from "@/lib/install/action";
import { targetStatus } from "@/lib/install/targets";
import { selectionWarnings } from "@/lib/publishing/selection-warnings";
import type { SetupWarning } from "@/lib/publishing/setup-warning";
import { setupWarnings } from "@/lib/publishing/setup-warnings";
import { pathMatcher } from "@/lib/rubrics/applies";
import { listRubrics, readDraft } from "@/lib/rubrics/drafts";
import { selectionOfVersion } from "@/lib/rubrics/selection-of";
import { readVersionHistory } from "@/lib/rubrics/version-history";
import { type LiveVersion, listReleasedRubrics, readLiveVersion } from "@/lib/rubrics/versions";
import type { Finding } from "./finding";
import { isReportGate } from "./made-up-reports";

const EXPIRY_NOTICE_DAYS = 14;

export function checkHook(repo: string): Finding {
  const { installed, detail } = targetStatus(repo, "git");
  return installed
    ? { check: "hook", status: "pass", detail }
    : { check: "hook", status: "fail", code: "refused", detail, fix: 'Run "rubric install git".' };
}

export function checkAction(repo: string): Finding[] {
  const detail = outdatedAction(repo);
  const fix = "Commit what that writes, so that pull requests are checked as commits are.";
  return detail ? [{ check: "action", status: "warn", detail, fix }] : [];
}

export function checkDrafts(repo: string): Finding[] {
  return listRubrics(repo).flatMap((about): Finding[] => {
    try {
      readDraft(repo, about);
      return [];
    } catch (error) {
      const fix = "Correct the draft. Checks read only the published version, so they go on meanwhile.";
      return [{ check: "config", about, status: "warn", detail: toRubricError(error).message, fix }];
    }
  });
}

export function fixAndPublish({ fix }: SetupWarning): string {
  return `${fix} Then publish again.`;
}

function checkGlobs(repo: string, { version }: LiveVersion, paths: readonly string[]): Finding[] {
  const { rubric: about, applies } = version;
  const warnings = setupWarnings(repo, { applies, gates: gatesOf(version) }, paths);
  // A gate's first gap is reported with the claim that it undoes.
  const isClaimed = (warning: SetupWarning) =>
    warning === warnings.find(({ isGap, gate }) => isGap && gate === warning.gate);
  const findings = warnings
    .filter((warning) => !isClaimed(warning))
    .map(
      (warning): Finding => ({
        check: warning.gate === undefined ? "globs" : "config",
        about,
        status: "warn",
        detail: warning.problem,
        fix: fixAndPublish(warning),
      }),
    );
  if (findings.some(({ check }) => check === "globs")) return findings;
  const detail = `They match ${plural(paths.filter(pathMatcher(applies)).length, "file")}.`;
  return [{ check: "globs", about, status: "pass", detail }, ...findings];
}

export async function checkSelections(
  repo: string,
  lives: readonly LiveVersion[],
  paths: readonly string[],
): Promise<Finding[]> {
  const findings: Finding[] = [];
  for (const { version } of lives) {
    for (const warning of await selectionWarnings(
      repo,
      selectionOfVersion(version),
      version.applies,
      paths,
    )) {
      const [detail, fix] = [warning.problem, fixAndPublish(warning)];
      findings.push({ check: "select", about: version.rubric, status: "warn", detail, fix });
    }
  }
  return findings;
}

function checkOtherVersions(repo: string, about: string): Finding[] {
  return readVersionHistory(repo, about).damaged.map(({ error }) => ({
    check: "version",
    about,
    status: "warn",
    detail: error,
    fix: "Put that file right. Checks read only the live version, but you cannot roll back to this one.",
  }));
}

function checkExpiry({ version: { rubric }, release: { expires }, expired }: LiveVersion): Finding[] {
  if (!expires) return [];
  const base = { check: "expiry", about: rubric } as const;
  const fix = `Run "rubric release ${rubric} --renew".`;
  if (expired)
    return [
      {
        ...base,
        status: "fail",
        code: "refused",
        detail: `The release expired on ${expires}, so it only logs.`,
        fix,
      },
    ];
  const detail = `The release is in force until ${expires}.`;
  const isNear = Date.parse(expires) - Date.now() < EXPIRY_NOTICE_DAYS * 86_400_000;
  return [isNear ? { ...base, status: "warn", detail, fix } : { ...base, status: "pass", detail }];
}

/** Trials use made-up reports, so this is the only look at the ones that the repository's tests write. */
function checkReports(repo: string, { version }: LiveVersion, paths: readonly string[]): Finding[] {
  return gatesOf(version)
    .filter(isReportGate)
    .map((gate): Finding => {
      const base = { check: "report", about: version.rubric, claim: `${gate.report} can be read` } as const;
      const report = readReport(repo, gate, new Set(paths));
      const fix = "Run the tests that write it, and run doctor again. Until then the gate is unknown.";
      return "problem" in report
        ? { ...base, status: "unproven", detail: report.problem, fix }
        : {
            ...base,
            status: "pass",
            detail: `${gate.report} measures ${plural(report.measures.size, "file")}.`,
          };
    });
}

/** The live versions that can be read, and what is right or wrong with each. */
export function checkReleases(
  repo: string,
  paths: readonly string[],
): { lives: LiveVersion[]; findings: Finding[] } {
  const lives: LiveVersion[] = [];
  const findings: Finding[] = [];
  for (const about of listReleasedRubrics(repo)) {
    try {
      const live = readLiveVersion(repo, about);
      if (!live) continue;
      lives.push(live);
      const detail = `v${live.version.version} matches its hash, and is in ${live.mode} mode.`;
      findings.push(
        { check: "version", about, status: "pass", detail },
        ...checkOtherVersions(repo, about),
        ...checkGlobs(repo, live, paths),
        ...checkExpiry(live),
        ...checkReports(repo, live, paths),
      );
    } catch (error) {
      const fix = "Put that file right. Until then the hook stops every commit.";
      findings.push({
        check: "version",
        about,
        status: "fail",
        code: "input",
        detail: toRubricError(error).message,
        fix,
      });
    }
  }
  if (findings.length === 0)
    findings.push({
      check: "version",
      status: "fail",
      code: "input",
      detail: "No rubric is live, so there is nothing to enforce.",
      fix: 'Make one live with "rubric publish".',
    });
  return { lives, findings };
}
