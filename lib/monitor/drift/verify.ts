import type { Label } from "@/lib/cases/case-schema";
import { RubricError } from "@/lib/errors";
import { isJudged } from "@/lib/rubrics/version-schema";
import { liveVersionOf, readRelease } from "@/lib/rubrics/versions";
import { mistakeOf } from "@/lib/stats/verdict";
import { plural } from "@/lib/text/format";
import { rubricsNamed } from "../rubrics-named";
import { checkVersions } from "./check-evidence";
import { type CaseToVerify, readEvidenceCases } from "./evidence-cases";
import { readLiveScores } from "./live-scores";
import type { PileUp } from "./pile-up";
import { meanOf, movementOf, noiseOf } from "./repeat-noise";
import { type RescoreOptions, rescore } from "./rescore";

export interface VerifiedCase {
  id: string;
  set: string;
  place: string;
  headline: string;
  label: Label | null;
  before: number | null;
  /** The mean of its fresh scores. */
  now: number | null;
  error?: string;
}

export interface Verification {
  rubric: string;
  version: number;
  offline: boolean;
  status: "ok" | "failed" | "unfinished";
  cases: number;
  rescored: number;
  calibratedModel: string | null;
  /** Those that answered. */
  models: string[];
  modelChanged: boolean;
  /** Null when no case had to be asked again. */
  noise: number | null;
  flipped: VerifiedCase[];
  /** Their verdict changed within the noise. */
  unsteady: VerifiedCase[];
  pinnedFailures: VerifiedCase[];
  unscored: VerifiedCase[];
  problems: string[];
  warnings: string[];
  pileUp: PileUp | null;
}

function listed({
  row,
  before,
  scores = [],
  error,
}: CaseToVerify & { scores?: number[]; error?: string }): VerifiedCase {
  const { id, set, place, headline, label } = row;
  return { id, set, place, headline, label, before, now: scores.length > 0 ? meanOf(scores) : null, error };
}

function withStatus(found: Omit<Verification, "status">): Verification {
  const hasFailed =
    found.modelChanged ||
    [found.problems, found.flipped, found.pinnedFailures].some((list) => list.length > 0);
  return { ...found, status: hasFailed ? "failed" : found.unscored.length > 0 ? "unfinished" : "ok" };
}

/** Whether a live version still does what its evidence says. It writes nothing. */
export async function verifyRubric(
  repo: string,
  rubric: string,
  { offline = false, ...options }: RescoreOptions & { offline?: boolean },
): Promise<Verification> {
  const release = readRelease(repo, rubric);
  if (!release) {
    rubricsNamed(repo, rubric);
    throw new RubricError(
      "not-found",
      `Rubric "${rubric}" has no live version. Make one with "rubric publish".`,
    );
  }
  const { version, problems } = checkVersions(repo, rubric, release.version);
  const found: Omit<Verification, "status"> = {
    rubric,
    version: release.version,
    offline,
    cases: 0,
    rescored: 0,
    calibratedModel: version?.judge?.model ?? null,
    models: [],
    modelChanged: false,
    noise: null,
    flipped: [],
    unsteady: [],
    pinnedFailures: [],
    unscored: [],
    problems,
    warnings: [],
    pileUp: null,
  };
  if (!version || !isJudged(version)) return withStatus(found);

  const { cases, missing, relabelled } = readEvidenceCases(repo, rubric, version);
  const { pileUp } = readLiveScores(repo, rubric, version);
  Object.assign(found, { cases: cases.length, pileUp });
  const name = (ids: string[], noun: string) => `${plural(ids.length, noun)} (${ids.join(", ")})`;
  if (missing.length > 0)
    problems.push(
      `The labeled sets lack ${name(missing, "case")} of the evidence. Restore them from git, or publish again.`,
    );
  if (relabelled.length > 0)
    found.warnings.push(
      `Since it was published, labels have changed on ${name(relabelled, "case")}. Publish again to renew its evidence.`,
    );

  if (offline) {
    const pinned = cases.filter(({ row }) => row.pinned);
    const later = pinned.flatMap(({ row, before }) => (before === null ? row.id : []));
    if (later.length > 0)
      found.warnings.push(
        `The evidence has no score for ${name(later, "pinned case")}. Verify with the judge to check them.`,
      );
    found.pinnedFailures = pinned
      .filter(({ row, before }) => mistakeOf(row.label, before, version))
      .map(listed);
    return withStatus(found);
  }

  const fresh = await rescore(repo, { ...liveVersionOf(version, release), version }, cases, options);
  const answered = fresh.cases.filter(({ error }) => !error);
  const noise = noiseOf(answered.map(({ scores }) => scores));
  const moved = (how: string) =>
    answered
      .filter(({ before, scores }) => before !== null && movementOf(before, scores, noise, version) === how)
      .map(listed);
  return withStatus({
    ...found,
    rescored: answered.length,
    models: fresh.models,
    modelChanged: fresh.models.some((model) => model !== version.judge.model),
    noise: answered.some(({ scores }) => scores.length > 1) ? noise : null,
    flipped: moved("flipped"),
    unsteady: moved("unsteady"),
    pinnedFailures: answered
      .filter(({ row, scores }) => row.pinned && mistakeOf(row.label, meanOf(scores), version))
      .map(listed),
    unscored: fresh.cases.filter(({ error }) => error).map(listed),
  });
}
