import type { PassRule } from "@/lib/base/stats/verdict";
import { type Question, questionOf } from "@/lib/judges/question";
import type { SubjectKind } from "@/lib/subjects/kinds";
import type { Challenge } from "./rubric-schema";
import {
  isJudged,
  type JudgedVersion,
  modelOf,
  type PublishedChallenge,
  type ScoredVersion,
  type Version,
} from "./version-schema";

interface Calibration extends PassRule {
  rubric: string;
  version: number;
  /** How a message refers to it. */
  name: string;
  /** What its threshold rests on. */
  model: string;
}

/** A published question with all that its threshold rests on. A version has its own, and may have a challenge. */
export interface CalibratedQuestion extends Calibration {
  question: Question;
  judge: JudgedVersion["judge"];
  /** The room that a state was fitted into. */
  maxChars: number;
  context: Challenge["context"];
}

/** A published pattern or learned model. */
export interface CalibratedCode extends Calibration, Pick<Version, "pattern" | "learned"> {
  subject: SubjectKind;
  question?: undefined;
}

export type Calibrated = CalibratedQuestion | CalibratedCode;

type Published = Pick<JudgedVersion, "question" | "threshold" | "judge" | "state">;

function partsOf({ rubric, version }: Version, { question, threshold, judge, state }: Published) {
  const asked = { question: questionOf(question), judge, model: judge.model, maxChars: state.maxChars };
  return { rubric, version, threshold, ...asked };
}

const nameOf = ({ rubric, version }: Version): string => `${rubric} v${version}`;

function ownQuestionOf(version: JudgedVersion): CalibratedQuestion {
  return {
    ...partsOf(version, version),
    name: nameOf(version),
    passWhen: version.passWhen,
    context: "subject",
  };
}

export function calibratedOf(scored: ScoredVersion): Calibrated {
  if (isJudged(scored)) return ownQuestionOf(scored);
  const { rubric, version, subject, pattern, learned, passWhen, threshold } = scored;
  const named = { rubric, version, name: nameOf(scored), model: modelOf(scored) };
  return { ...named, subject, pattern, learned, passWhen, threshold };
}

/** To pass a challenge is to have one's rejection refuted. */
export function challengeQuestionOf(version: Version, challenge: PublishedChallenge): CalibratedQuestion {
  const name = `the challenge of ${nameOf(version)}`;
  return { ...partsOf(version, challenge), name, passWhen: true, context: challenge.context };
}

/** Those that a judge answers. */
export function questionsOf(version: Version): CalibratedQuestion[] {
  return [
    ...(isJudged(version) ? [ownQuestionOf(version)] : []),
    ...(version.challenge ? [challengeQuestionOf(version, version.challenge)] : []),
  ];
}
