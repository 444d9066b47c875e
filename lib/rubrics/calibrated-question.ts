import type { PassRule } from "@/lib/base/stats/verdict";
import { type Question, questionOf } from "@/lib/judges/question";
import type { Challenge } from "./rubric-schema";
import { isJudged, type JudgedVersion, type PublishedChallenge, type Version } from "./version-schema";

/** A published question with all that its threshold rests on. A version has its own, and may have a challenge. */
export interface CalibratedQuestion extends PassRule {
  rubric: string;
  version: number;
  /** How a message refers to it. */
  name: string;
  question: Question;
  judge: JudgedVersion["judge"];
  /** The room that a state was fitted into. */
  maxChars: number;
  context: Challenge["context"];
}

type Published = Pick<JudgedVersion, "question" | "threshold" | "judge" | "state">;

function partsOf({ rubric, version }: Version, { question, threshold, judge, state }: Published) {
  return { rubric, version, question: questionOf(question), threshold, judge, maxChars: state.maxChars };
}

export function ownQuestionOf(version: JudgedVersion): CalibratedQuestion {
  const name = `${version.rubric} v${version.version}`;
  return { ...partsOf(version, version), name, passWhen: version.passWhen, context: "subject" };
}

/** To pass a challenge is to have one's rejection refuted. */
export function challengeQuestionOf(version: Version, challenge: PublishedChallenge): CalibratedQuestion {
  const name = `the challenge of ${version.rubric} v${version.version}`;
  return { ...partsOf(version, challenge), name, passWhen: true, context: challenge.context };
}

export function questionsOf(version: Version): CalibratedQuestion[] {
  return [
    ...(isJudged(version) ? [ownQuestionOf(version)] : []),
    ...(version.challenge ? [challengeQuestionOf(version, version.challenge)] : []),
  ];
}
