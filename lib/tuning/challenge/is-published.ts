import { isSameQuestion, wordsOf } from "@/lib/judges/question";
import type { Challenge } from "@/lib/rubrics/rubric-schema";
import type { PublishedChallenge } from "@/lib/rubrics/version-schema";

/** A judge or threshold that the draft leaves open matches whichever one was published, unless the cap that placed it has moved. */
export function isPublished(
  draft: Challenge,
  { question, context, threshold, judge, evidence }: PublishedChallenge,
): boolean {
  const isSameJudge = (draft.judge ?? judge.name) === judge.name;
  const isSameThreshold =
    draft.threshold === undefined
      ? draft.wrongRefutations === evidence.wrongRefutations
      : draft.threshold === threshold;
  return (
    isSameQuestion(wordsOf(draft), question) && draft.context === context && isSameJudge && isSameThreshold
  );
}
