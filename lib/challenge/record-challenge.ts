import type { Bench } from "@/lib/runs/bench";
import { recordScores } from "@/lib/runs/record-scores";
import { challengeJudge, challengeWording } from "./challenge-bench";
import { challengedState } from "./origin-file";

/**
 * Copies the scores that a draft's challenge has into `scores.jsonl`, and asks nothing. Every labelled case
 * is looked up, since which of them it was asked about depends on the first wording and its threshold.
 */
export async function recordChallengeScores(bench: Bench): Promise<void> {
  const { repo, draft, cases } = bench;
  const { challenge, subject } = draft.rubric;
  if (!challenge) return;
  const items = [];
  for (const each of cases.filter(({ row }) => row.label !== null)) {
    const state = await challengedState(repo, subject, challenge, each);
    if (state) items.push({ id: each.row.id, state });
  }
  const judge = await challengeJudge(bench, challenge);
  recordScores({ repo, sets: draft.sets, judge, wordings: [challengeWording(challenge)], items, repeats: 1 });
}
