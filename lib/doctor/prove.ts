import { toRubricError } from "@/lib/base/errors";
import type { ScratchClone } from "@/lib/base/git/scratch-clone";
import { GATE_SECONDS } from "@/lib/checks/gates/command-gates";
import { gatesOf } from "@/lib/checks/gates/run-gates";
import { questionsOf } from "@/lib/rubrics/calibrated-question";
import type { Version } from "@/lib/rubrics/version-schema";
import type { LiveVersion } from "@/lib/rubrics/versions";
import { budgetOf } from "@/lib/scoring/score-calibrated";
import { attempt } from "./attempt";
import { fixAndPublish } from "./check-setup";
import { claimsOf } from "./claims";
import { type Finding, notTried } from "./finding";
import type { Claim } from "./known-commit";
import { madeUpReports } from "./made-up-reports";
import { type Reading, readAttempt, readHang } from "./read-attempt";

const OTHER_HOOKS_SECONDS = 60;

export interface Proving {
  clone: ScratchClone;
  /** The files of the original. */
  paths: readonly string[];
  /** For one commit, with all of its hooks. */
  timeoutSeconds?: number;
  signal?: AbortSignal;
  onProgress?: (step: string) => void;
}

/** More than the check itself may take, so that only another hook can reach it. */
function secondsACommit(version: Version): number {
  const judges = questionsOf(version).map(({ judge }) => budgetOf(judge));
  const gates = gatesOf(version).map((gate) => ("run" in gate ? (gate.timeoutSeconds ?? GATE_SECONDS) : 0));
  return gates.reduce((sum, seconds) => sum + seconds, OTHER_HOOKS_SECONDS + Math.max(0, ...judges));
}

function noKnownCommit({ from, label }: Claim): Reading {
  const kind = label === "fail" ? "bad" : "good";
  return from === "question"
    ? {
        status: "unproven",
        detail: `Its sets hold no ${kind} case that it gets right and that can be committed where it applies.`,
        fix: "Import and label such a case, and publish again.",
      }
    : {
        status: "unproven",
        detail: `No ${kind} case can be made up from its globs and limits.`,
        fix: 'Stage one, and run "rubric check".',
      };
}

async function tryInTurn(proving: Proving, live: LiveVersion, claim: Claim): Promise<Reading> {
  if (claim.gap) return { status: "unproven", detail: claim.gap.problem, fix: fixAndPublish(claim.gap) };
  const { version } = live;
  const { clone, signal, timeoutSeconds = secondsACommit(version) } = proving;
  let first: Reading | undefined;
  for (const planned of claim.commits) {
    const reports = madeUpReports(gatesOf(version), claim, planned);
    const under = reports.size > 0 ? `, under a made-up ${[...reports.keys()].join(" and ")},` : "";
    const known = { ...planned, name: planned.name + under };
    const tried = await attempt(known, { clone, rubric: version.rubric, reports, timeoutSeconds, signal });
    const reading = tried.isLate
      ? readHang(known, tried, timeoutSeconds)
      : readAttempt(live, claim, known, tried);
    if (reading.next !== "retry") return reading;
    first ??= reading;
  }
  return first ?? noKnownCommit(claim);
}

/** Tries each claim about each live version with real commits. A hook that hangs ends them. */
export async function prove(proving: Proving, lives: readonly LiveVersion[]): Promise<Finding[]> {
  const findings: Finding[] = [];
  let isStopped = false;
  for (const live of lives) {
    const about = live.version.rubric;
    proving.onProgress?.(`Committing known cases of ${about}`);
    const start = await proving.clone.head();
    try {
      for (const claim of await claimsOf(proving.clone.original, live.version, proving.paths)) {
        const check = claim.label === "fail" ? "bad case" : "good case";
        if (isStopped) {
          findings.push({ ...notTried(about), check, claim: claim.name });
          continue;
        }
        const { next, ...reading } = await tryInTurn(proving, live, claim);
        findings.push({ check, about, claim: claim.name, ...reading });
        isStopped = next === "stop";
      }
    } catch (error) {
      proving.signal?.throwIfAborted();
      const { code, message } = toRubricError(error);
      const fix = "Put that right, and run doctor again.";
      findings.push({ ...notTried(about), status: "fail", code, detail: message, fix });
      if (!isStopped) await proving.clone.resetTo(start);
    }
  }
  return findings;
}
