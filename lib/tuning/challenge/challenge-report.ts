import type { ChallengeEvidence } from "@/lib/rubrics/version-schema";
import { type Estimate, estimateOf } from "@/lib/scoring/estimate";
import { negationWarnings } from "../negations";
import { describeSetAside } from "../own-threshold";
import {
  type ChallengeContext,
  type ChallengedCase,
  challengeScoreRequest,
  type RefutingThreshold,
  readChallengeScores,
  refutingThreshold,
} from "./challenge-context";
import { challengeEvidence, challengeWarnings } from "./challenge-figures";
import type { FirstWording } from "./pick-cases";

export const NO_THRESHOLD =
  "The challenge's threshold is 1 by default: the tune split lacks a scored good or bad case.";

/** The tune split's figures. It holds no holdout score. */
export interface ChallengeReport extends RefutingThreshold, ChallengeEvidence {
  first: FirstWording;
  judge: string;
  model: string | null;
  cases: ChallengedCase[];
  /** Of what is still to be asked. */
  estimate: Estimate;
  warnings: string[];
}

export function readChallengeReport(challengeContext: ChallengeContext): ChallengeReport {
  const { challenge, judge, first, tune } = challengeContext;
  const scores = readChallengeScores(challengeContext, "tune");
  const working = refutingThreshold(challengeContext, scores);
  const evidence = challengeEvidence(scores.cases, working.threshold, tune.withoutFile.length);
  const scoreRequest = challengeScoreRequest(challengeContext);
  const isScored = evidence.unscored === 0;
  return {
    first,
    judge: judge.settings.name,
    ...working,
    ...evidence,
    ...scores,
    estimate: estimateOf(scoreRequest),
    warnings: [
      ...negationWarnings(judge.settings, challenge),
      ...describeSetAside("the challenge", challenge, scores.model),
      ...(isScored && working.from === "default" ? [NO_THRESHOLD] : []),
      ...(isScored ? challengeWarnings(evidence, challenge.wrongRefutations, "tune split") : []),
    ],
  };
}
