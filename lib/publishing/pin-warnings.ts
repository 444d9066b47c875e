import { isRubricError } from "@/lib/base/errors";
import { mistakeOf } from "@/lib/base/stats/verdict";
import { plural, someOf } from "@/lib/base/text/format";
import { type CaseRow, readLabelledCases } from "@/lib/cases/labelled-cases";
import { readDraft } from "@/lib/rubrics/drafts";
import { isScored, ownScoresOf, type ScoredVersion, type Version } from "@/lib/rubrics/version-schema";
import { readDisputedScores } from "./disputed-scores";

const CASES_NAMED = 5;

/** A case that is newer than the version is not in its evidence, but a dispute keeps the score that it got. */
function knownScores(repo: string, rubric: string, published: ScoredVersion): Map<string, number> {
  const disputes = readDisputedScores(repo, rubric).filter((each) => each.version === published.version);
  return new Map([...disputes.map(({ id, score }) => [id, score] as const), ...ownScoresOf(published)]);
}

function named(rows: readonly CaseRow[]): string {
  return someOf(
    rows.map(({ id, place }) => `${id} (${place})`),
    CASES_NAMED,
  );
}

/** The pinned cases that a version gets wrong, or was never tried on. They never stop a rollback. */
export function pinWarnings(repo: string, rubric: string, version: Version): string[] {
  if (!isScored(version)) return [];
  let pinned: CaseRow[];
  try {
    pinned = readLabelledCases(repo, readDraft(repo, rubric).sets).flatMap(({ row }) =>
      row.pinned ? row : [],
    );
  } catch (error) {
    if (!isRubricError(error)) throw error;
    return [`The pinned cases could not be read. ${error.message}`];
  }
  const scores = knownScores(repo, rubric, version);
  const wrong = pinned.filter(({ id, label }) => mistakeOf(label, scores.get(id), version) !== null);
  const untried = pinned.filter(({ id }) => !scores.has(id));
  return [
    wrong.length > 0 &&
      `v${version.version} gets ${plural(wrong.length, "pinned case")} wrong: ${named(wrong)}.`,
    untried.length > 0 &&
      `v${version.version} was never scored on ${plural(untried.length, "pinned case")}: ${named(untried)}.`,
  ].flatMap((warning) => warning || []);
}
