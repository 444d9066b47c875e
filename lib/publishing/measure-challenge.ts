import { RubricError } from "@/lib/base/errors";
import { plural } from "@/lib/base/text/format";
import { refutes } from "@/lib/checks/challenge-result";
import { wordsOf } from "@/lib/judges/question";
import type { PublishedChallenge } from "@/lib/rubrics/version-schema";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import {
  openChallenge,
  readChallengeScores,
  refutingThreshold,
} from "@/lib/tuning/challenge/challenge-context";
import { challengeEvidence, challengeWarnings } from "@/lib/tuning/challenge/challenge-figures";
import { NO_THRESHOLD } from "@/lib/tuning/challenge/challenge-report";
import type { FirstWording } from "@/lib/tuning/challenge/pick-cases";

export interface ChallengeMeasurement {
  challenge: PublishedChallenge;
  warnings: string[];
  objections: string[];
}

/** Reads the holdout, so the caller must record an opening. */
export async function measureChallenge(
  rubricContext: RubricContext,
  first: FirstWording,
): Promise<ChallengeMeasurement> {
  const challengeContext = await openChallenge(rubricContext, first);
  const { challenge, judge } = challengeContext;
  const [tune, holdout] = [
    readChallengeScores(challengeContext, "tune"),
    readChallengeScores(challengeContext, "holdout"),
  ];
  const cases = [...tune.cases, ...holdout.cases];
  const command = `"rubric challenge ${rubricContext.draft.name} --variant ${first.variant} --threshold ${first.threshold}"`;
  if (tune.model === null || cases.every(({ score }) => score === null)) {
    const fix =
      cases.length > 0
        ? `Run ${command}, or score it under Monitor, Challenge.`
        : 'No case has its file in git: import some from this repository, or set "context: subject".';
    throw new RubricError(
      "input",
      `The challenge has scored no labelled case, so it has no evidence. ${fix}`,
    );
  }

  const { threshold, from } = refutingThreshold(challengeContext, tune);
  const evidence = {
    wrongRefutations: challenge.wrongRefutations,
    tune: challengeEvidence(tune.cases, threshold, challengeContext.tune.withoutFile.length),
    holdout: challengeEvidence(holdout.cases, threshold, challengeContext.holdout.withoutFile.length),
  };
  const rejections = cases.filter(({ rejected }) => rejected);
  const unscored = rejections.filter(({ score }) => score === null).length;
  const pinned = rejections.flatMap(({ id, pinned, label, score }) =>
    pinned && label === "fail" && score !== null && refutes(score, threshold) ? id : [],
  );
  return {
    challenge: {
      question: wordsOf(challenge),
      context: challenge.context,
      state: { maxChars: judge.settings.maxStateChars },
      threshold,
      judge: { name: judge.settings.name, kind: judge.settings.kind, model: tune.model },
      evidence,
    },
    warnings: [
      ...(from === "default" ? [NO_THRESHOLD] : []),
      ...challengeWarnings(evidence.holdout, challenge.wrongRefutations, "holdout"),
    ],
    objections: [
      pinned.length > 0 &&
        `The challenge refutes ${plural(pinned.length, "pinned bad case")}: ${pinned.join(", ")}.`,
      unscored > 0 &&
        `The challenge has no score for ${plural(unscored, "rejection")}. Run ${command} first.`,
    ].filter((objection) => objection !== false),
  };
}
