import { RubricError } from "@/lib/base/errors";
import type { Label } from "@/lib/base/files/label-schema";
import { valueFor } from "@/lib/base/stats/figures";
import type { Split } from "@/lib/cases/case-schema";
import type { Judge } from "@/lib/judges/judge";
import { openJudge } from "@/lib/judges/open-judge";
import { isSameQuestion, wordsOf } from "@/lib/judges/question";
import { findVariant } from "@/lib/rubrics/drafts";
import type { Challenge } from "@/lib/rubrics/rubric-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { type Wording, wordingOf } from "@/lib/scoring/request-keys";
import type { RubricContext } from "@/lib/scoring/rubric-context";
import type { ScoreRequest } from "@/lib/scoring/score-request";
import { readScoreTable } from "@/lib/scoring/score-table";
import type { SqliteStore } from "@/lib/scoring/stores/sqlite-store";
import { calibrate, workingThreshold } from "../calibrate";
import { thresholdUnder } from "../own-threshold";
import { readTuning } from "../read-tuning";
import { suggestRefutingThreshold } from "./challenge-figures";
import { type FirstWording, type Picked, pickCases } from "./pick-cases";

const WORDING_ID = "challenge";

/** A draft's challenge, laid out with its own judge and its cases. */
export interface ChallengeContext extends Record<Split, Picked> {
  rubricContext: RubricContext;
  challenge: Challenge;
  judge: Judge;
  first: FirstWording;
}

export function challengeWording(challenge: Challenge): Wording {
  return wordingOf({ ...wordsOf(challenge), id: WORDING_ID });
}

export async function challengeJudge(rubricContext: RubricContext, challenge: Challenge): Promise<Judge> {
  return challenge.judge ? openJudge(rubricContext.repo, challenge.judge) : rubricContext.judge;
}

/** By default it answers the live variant, else the best one, at its working threshold. */
export async function openChallenge(
  rubricContext: RubricContext,
  chosen: Partial<FirstWording> = {},
): Promise<ChallengeContext> {
  const { draft } = rubricContext;
  const { challenge, variants } = draft.rubric;
  if (!challenge) {
    throw new RubricError(
      "not-found",
      `Rubric "${draft.name}" has no challenge. Add "challenge:" with a "statement:" to rubrics/${draft.name}/rubric.yaml, or write one under Monitor, Challenge.`,
    );
  }
  const table = readScoreTable(rubricContext);
  const tuning = readTuning(rubricContext, table);
  const live = variants.find(({ id }) => id === tuning.live?.variant);
  const variant = findVariant(
    draft,
    chosen.variant ?? live?.id ?? calibrate(variants, tuning).ranking.order[0] ?? variants[0]?.id ?? "",
  );
  if (!table.rows.some((row) => row.label !== null && Object.hasOwn(row.scores, variant.id))) {
    throw new RubricError(
      "input",
      `Variant "${variant.id}" has scored no labelled case, so it has no rejection to challenge. Label some, then run "rubric run ${draft.name}".`,
    );
  }
  const first = {
    variant: variant.id,
    threshold: workingThreshold(variant, tuning, chosen.threshold).threshold,
  };
  return {
    rubricContext,
    challenge,
    judge: await challengeJudge(rubricContext, challenge),
    first,
    tune: await pickCases(rubricContext, table, first, challenge, "tune"),
    holdout: await pickCases(rubricContext, table, first, challenge, "holdout"),
  };
}

/** Both splits, so that publishing finds the holdout scored. */
export function challengeScoreRequest({
  rubricContext,
  challenge,
  judge,
  tune,
  holdout,
}: ChallengeContext): ScoreRequest<SqliteStore> {
  return {
    store: rubricContext.store,
    judge,
    wordings: [challengeWording(challenge)],
    items: [...tune.cases, ...holdout.cases].map(({ row, state }) => ({ id: row.id, state })),
  };
}

export type ChallengedCase = {
  id: string;
  label: Label;
  rejected: boolean;
  score: number | null;
  firstScore: number;
  place: string;
  headline: string;
  pinned: boolean;
  cut: boolean;
};

export interface ChallengeScores {
  model: string | null;
  cases: ChallengedCase[];
}

/** Whoever shows the holdout's must record an opening. */
export function readChallengeScores(challengeContext: ChallengeContext, split: Split): ChallengeScores {
  const { rubricContext, challenge, judge } = challengeContext;
  const { cases } = challengeContext[split];
  const { model, rows } = readScoreTable({ ...rubricContext, judge, cases }, [challengeWording(challenge)]);
  return {
    model,
    cases: cases.map(({ row: { id, place, headline, pinned }, label, rejected, firstScore }, index) => {
      const { scores = {}, cut = false } = rows[index] ?? {};
      const score = valueFor<number>(scores, WORDING_ID) ?? null;
      return { id, label, rejected, score, firstScore, place, headline, pinned, cut };
    }),
  };
}

export interface RefutingThreshold {
  threshold: number;
  from: "challenge" | "live" | "suggested" | "default";
  suggested: number | null;
}

/** As for a variant: the written one, else the live one while nothing has changed, else the suggested one. */
export function refutingThreshold(
  { rubricContext, challenge }: ChallengeContext,
  tune: ChallengeScores,
): RefutingThreshold {
  const suggested = suggestRefutingThreshold(tune.cases, challenge.wrongRefutations);
  const own = thresholdUnder(challenge, tune.model);
  if (own !== undefined) return { threshold: own, from: "challenge", suggested };
  const live = readLiveVersion(rubricContext.repo, rubricContext.draft.name)?.version.challenge;
  const isLive =
    live?.judge.model === tune.model &&
    live.context === challenge.context &&
    live.evidence.wrongRefutations === challenge.wrongRefutations &&
    isSameQuestion(live.question, wordsOf(challenge));
  if (isLive) return { threshold: live.threshold, from: "live", suggested };
  // With nothing to go by, it should refute next to nothing.
  return { threshold: suggested ?? 1, from: suggested === null ? "default" : "suggested", suggested };
}
