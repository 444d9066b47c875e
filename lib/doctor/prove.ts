import { rmSync } from "node:fs";
import { join } from "node:path";
import type { Label } from "@/lib/cases/case-schema";
import { LOG_FILE } from "@/lib/checks/check-log";
import type { CheckResult } from "@/lib/checks/check-result";
import { toRubricError } from "@/lib/errors";
import { LOCAL_FOLDER, rubricFile } from "@/lib/files/layout";
import { readBytesIfPresent } from "@/lib/files/read";
import type { ScratchClone } from "@/lib/git/scratch-clone";
import { isJudged } from "@/lib/rubrics/version-schema";
import { type LiveVersion, listReleasedRubrics } from "@/lib/rubrics/versions";
import type { Finding } from "./finding";
import { gateBreaker, smallestChanges } from "./gate-cases";
import { knownCases } from "./known-cases";
import { type Attempt, readAttempt } from "./read-attempt";
import type { Trial } from "./trial";

const CHECKS = { fail: "bad case", pass: "good case" } as const;

export interface Proving {
  clone: ScratchClone;
  /** The files of the original. */
  paths: readonly string[];
  signal?: AbortSignal;
}

async function commit(clone: ScratchClone, rubric: string, trial: Trial): Promise<Attempt> {
  const start = await clone.head();
  const log = join(clone.root, LOCAL_FOLDER, LOG_FILE);
  // A case is known to be good only under its own rubric, so the others stand down.
  const others = listReleasedRubrics(clone.root).filter((name) => name !== rubric);
  const retired = Object.fromEntries(
    others.map((name) => [rubricFile(clone.root, name, "release.yaml").name, null]),
  );
  try {
    await clone.settle({ ...trial.before, ...retired });
    rmSync(log, { force: true });
    const outcome = await clone.attempt(trial.after, trial.message);
    const lines = readBytesIfPresent(log)?.toString().split("\n").filter(Boolean) ?? [];
    return { ...outcome, results: lines.map((line): CheckResult => JSON.parse(line)) };
  } finally {
    await clone.resetTo(start);
  }
}

async function tryInTurn(
  { clone, signal }: Proving,
  live: LiveVersion,
  label: Label,
  trials: Trial[],
): Promise<Finding> {
  const base = { check: CHECKS[label], about: live.version.rubric };
  let first: Finding | undefined;
  for (const trial of trials) {
    signal?.throwIfAborted();
    const { isFinal, ...reading } = readAttempt(live, label, trial, await commit(clone, base.about, trial));
    if (isFinal) return { ...base, ...reading };
    first ??= { ...base, ...reading };
  }
  const detail = `Its sets hold no ${CHECKS[label]} that it gets right and that can be committed where it applies.`;
  return (
    first ?? { ...base, status: "unproven", detail, fix: "Import and label such a case, and publish again." }
  );
}

/** Commits a bad case for each gate and for the question, then a good one. */
export async function prove(proving: Proving, live: LiveVersion): Promise<Finding[]> {
  const { version } = live;
  const { clone, paths } = proving;
  const base = { check: "bad case", about: version.rubric } as const;
  const findings: Finding[] = [];
  try {
    for (const gate of version.gates) {
      const trial = gateBreaker(version, gate, paths);
      const detail = `No change that must break its ${gate.kind} gate can be made up.`;
      const fix = 'Stage one that does, and run "rubric check".';
      findings.push(
        trial
          ? await tryInTurn(proving, live, "fail", [trial])
          : { ...base, status: "unproven", detail, fix },
      );
    }
    if (!isJudged(version))
      return [...findings, await tryInTurn(proving, live, "pass", smallestChanges(version, paths))];
    for (const label of ["fail", "pass"] as const)
      findings.push(
        await tryInTurn(proving, live, label, await knownCases(clone.original, version, label, paths)),
      );
    return findings;
  } catch (error) {
    proving.signal?.throwIfAborted();
    const { code, message } = toRubricError(error);
    return [
      ...findings,
      { ...base, status: "fail", code, detail: message, fix: "Put that right, and run doctor again." },
    ];
  }
}
