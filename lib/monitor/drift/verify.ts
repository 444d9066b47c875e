import { plural } from "@/lib/base/text/format";
import { calibratedOf } from "@/lib/rubrics/calibrated-question";
import { isScored } from "@/lib/rubrics/version-schema";
import { readRelease } from "@/lib/rubrics/versions";
import { refuseNotLive } from "../rubrics-named";
import { checkVersions } from "./check-evidence";
import { type DriftReport, freshDrift, hasDrifted, NO_DRIFT, storedDrift } from "./drift-report";
import { type EvidenceCases, readEvidenceCases } from "./evidence-cases";
import { readLiveScores } from "./live-scores";
import type { PileUp } from "./pile-up";
import type { RescoreOptions } from "./rescore";
import { verifyChallenge } from "./verify-challenge";

export interface Verification extends DriftReport {
  rubric: string;
  version: number;
  offline: boolean;
  status: "ok" | "failed" | "unfinished";
  /** Null when the version has none. */
  challenge: DriftReport | null;
  problems: string[];
  warnings: string[];
  pileUp: PileUp | null;
}

function withStatus(found: Omit<Verification, "status">): Verification {
  const questions = found.challenge ? [found, found.challenge] : [found];
  if (found.problems.length > 0 || questions.some(hasDrifted)) return { ...found, status: "failed" };
  return { ...found, status: questions.some(({ unscored }) => unscored.length > 0) ? "unfinished" : "ok" };
}

const named = (ids: string[], noun: string) => `${plural(ids.length, noun)} (${ids.join(", ")})`;

function warningsOf({ cases, relabelled }: EvidenceCases, offline: boolean): string[] {
  const pinnedSince = cases.flatMap(({ row, before }) => (offline && before === null ? row.id : []));
  return [
    relabelled.length > 0 &&
      `Since it was published, labels have changed on ${named(relabelled, "case")}. Publish again to renew its evidence.`,
    pinnedSince.length > 0 &&
      `The evidence has no score for ${named(pinnedSince, "pinned case")}. Verify with the judge to check them.`,
  ].filter((warning) => warning !== false);
}

/** Whether a live version, and its challenge, still do what their evidence says. It writes nothing. */
export async function verifyRubric(
  repo: string,
  rubric: string,
  { offline = false, ...options }: RescoreOptions & { offline?: boolean },
): Promise<Verification> {
  const release = readRelease(repo, rubric) ?? refuseNotLive(repo, rubric);
  const { version, problems } = checkVersions(repo, rubric, release.version);
  const base = { rubric, version: release.version, offline, problems };
  if (!version || !isScored(version))
    return withStatus({ ...base, ...NO_DRIFT, challenge: null, warnings: [], pileUp: null });

  const evidence = await readEvidenceCases(repo, rubric, version);
  const { cases, missing } = evidence;
  if (missing.length > 0)
    problems.push(
      `The labeled sets lack ${named(missing, "case")} of the evidence. Restore them from git, or publish again.`,
    );
  const question = calibratedOf(version);
  return withStatus({
    ...base,
    ...(offline ? storedDrift(question, cases) : await freshDrift(repo, question, cases, options)),
    challenge: version.challenge
      ? await verifyChallenge(repo, version, version.challenge, cases, { ...options, offline })
      : null,
    warnings: warningsOf(evidence, offline),
    pileUp: readLiveScores(repo, rubric, version).pileUp,
  });
}
