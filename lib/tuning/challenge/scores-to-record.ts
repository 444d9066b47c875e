import type { RubricContext } from "@/lib/scoring/rubric-context";
import type { ScoreRequest } from "@/lib/scoring/score-request";
import type { SqliteStore } from "@/lib/scoring/stores/sqlite-store";
import { challengeJudge, challengeWording } from "./challenge-context";
import { challengedState } from "./origin-file";

/**
 * Where to look for the scores that a draft's challenge has, if it has one. Every labelled case is listed,
 * since which of them it was asked about depends on the first wording and its threshold.
 */
export async function challengeScoresToRecord(
  rubricContext: RubricContext,
): Promise<ScoreRequest<SqliteStore>[]> {
  const { repo, draft, store, cases } = rubricContext;
  const { challenge, subject } = draft.rubric;
  if (!challenge) return [];
  const items = [];
  for (const each of cases.filter(({ row }) => row.label !== null)) {
    const state = await challengedState(repo, subject, challenge, each);
    if (state) items.push({ id: each.row.id, state });
  }
  const judge = await challengeJudge(rubricContext, challenge);
  return [{ store, judge, wordings: [challengeWording(challenge)], items }];
}
