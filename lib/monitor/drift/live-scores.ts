import type { ClassScores } from "@/lib/base/stats/separation";
import type { PassRule } from "@/lib/base/stats/verdict";
import { isScored, modelOf, type ScoredVersion } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { requireRubric } from "../rubrics-named";
import { isLook, type LoggedVerdict } from "../verdicts/logged-verdict";
import { readLog } from "../verdicts/read-log";
import { classScoresOfEvidence } from "./evidence-cases";
import { findPileUp, type PileUp } from "./pile-up";

/** Each subject's latest score under a version, oldest first. */
export function scoredOnce(verdicts: readonly LoggedVerdict[], version: number): LoggedVerdict[] {
  const latest = new Map<string, LoggedVerdict>();
  for (const each of verdicts) {
    if (each.version !== version || each.score === null || each.gate || isLook(each)) continue;
    latest.delete(each.subject);
    latest.set(each.subject, each);
  }
  return [...latest.values()];
}

export interface LiveScores extends PassRule {
  model: string;
  calibrated: ClassScores;
  live: number[];
  /** Subjects left out because another model scored them. */
  otherModel: number;
  pileUp: PileUp;
}

export function readLiveScores(repo: string, rubric: string, version: ScoredVersion): LiveScores {
  const { passWhen, threshold } = version;
  const calibratedModel = modelOf(version);
  const subjects = scoredOnce(readLog(repo, rubric).verdicts, version.version);
  const live = subjects.flatMap(({ model, score }) => (model === calibratedModel ? (score ?? []) : []));
  const calibrated = classScoresOfEvidence([version.evidence.tune, version.evidence.holdout]);
  return {
    passWhen,
    threshold,
    model: calibratedModel,
    calibrated,
    live,
    otherModel: subjects.length - live.length,
    pileUp: findPileUp(live, [...calibrated.good, ...calibrated.bad], version),
  };
}

export interface DriftView {
  /** Null when nothing is live. */
  version: number | null;
  /** Null also for gates alone. */
  scores: LiveScores | null;
}

export function readDriftView(repo: string, rubric: string): DriftView {
  requireRubric(repo, rubric);
  const version = readLiveVersion(repo, rubric)?.version;
  return {
    version: version?.version ?? null,
    scores: version && isScored(version) ? readLiveScores(repo, rubric, version) : null,
  };
}
