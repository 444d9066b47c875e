import { challengeQuestionOf } from "@/lib/rubrics/calibrated-question";
import type { PublishedChallenge, Version } from "@/lib/rubrics/version-schema";
import { challengedState } from "@/lib/tuning/challenge/origin-file";
import { type DriftReport, freshDrift, storedDrift } from "./drift-report";
import type { CaseToVerify } from "./evidence-cases";
import type { RescoreOptions } from "./rescore";

const NO_FILE =
  "Git lacks the file that the challenge read with a case. Fetch the whole history, and verify again.";

/** Its own evidence, and the pinned bad cases: to refute one of those is the mistake that it must never make. */
function casesOf({ evidence }: PublishedChallenge, all: readonly CaseToVerify[]): CaseToVerify[] {
  const published = [...evidence.tune.cases, ...evidence.holdout.cases];
  const scores = new Map(published.map(({ id, score }) => [id, score]));
  return all
    .map((each) => ({
      ...each,
      row: { ...each.row, pinned: each.row.pinned && each.row.label === "fail" },
      before: scores.get(each.row.id) ?? null,
    }))
    .filter(({ row, before }) => before !== null || row.pinned);
}

/** A challenge is verified like any question, where to pass is to be refuted. `all` are the version's own cases. */
export async function verifyChallenge(
  repo: string,
  version: Version,
  challenge: PublishedChallenge,
  all: readonly CaseToVerify[],
  { offline, ...options }: RescoreOptions & { offline: boolean },
): Promise<DriftReport> {
  const question = challengeQuestionOf(version, challenge);
  if (offline) return storedDrift(question, casesOf(challenge, all));

  const cases: CaseToVerify[] = [];
  for (const each of casesOf(challenge, all)) {
    const read = await challengedState(repo, version.subject, question, each);
    if (read) cases.push({ ...each, state: read });
    // A case that was pinned since, from a dispute, never had a file to lose.
    else if (each.before !== null) cases.push({ ...each, error: NO_FILE });
  }
  return freshDrift(repo, question, cases, options);
}
