import { RubricError } from "@/lib/base/errors";
import { meanOf } from "@/lib/base/stats/mean";
import type { Question } from "@/lib/judges/question";
import { type ExplainOptions, ExplainSession } from "./explain-session";
import { LEAST_EFFECT, type Phrase, rankPhrases } from "./phrases";
import { CONFIRMATIONS, type ExplainPlan } from "./plan";
import { type TruncationTest, testTruncation } from "./truncation";

/** A remote judge's usual spread. Phrases that differ by no more than its own spread, up to this, are equals. */
const USUAL_NOISE = 0.02;

export type Test = "noise" | "truncation" | "wording";

export interface Explanation {
  case: string;
  variant: string;
  question: Question;
  model: string;
  score: number;
  cause: Test | "unclear";
  noise: { effect: number; scores: number[] };
  truncation: TruncationTest;
  wording: { effect: number; untested: number };
  phrases: Phrase[];
  requests: number;
  /** One for each score that did not come. */
  errors: string[];
}

const round = (value: number) => Number(value.toFixed(6));

/** Tests the three causes of one score, and names the one that moves it most. */
export async function explainScore(plan: ExplainPlan, options: ExplainOptions = {}): Promise<Explanation> {
  const { row, read, wording, omissions } = plan;
  const session = new ExplainSession(plan.scoreRequest, options);

  session.begin("noise");
  const fresh = await session.repeat(read.state, wording.question, plan.repeats);

  session.begin("wording");
  const [base, ...without] = await session.score();
  if (!base || base.score === null) {
    const reason = base?.error ?? "Try again.";
    throw new RubricError("unfinished", `Case ${row.id} has no score to explain. ${reason}`);
  }
  const { score, matches } = base;
  const repeats = [...base.repeats, ...fresh];
  const spread = round(Math.max(...repeats) - Math.min(...repeats));
  const phrases = rankPhrases(
    omissions.flatMap((omission, index) => {
      const scoreWithout = without[index]?.score;
      return typeof scoreWithout === "number"
        ? { ...omission, scoreWithout, move: round(scoreWithout - score) }
        : [];
    }),
    Math.min(spread, USUAL_NOISE),
  );
  const [strongest] = phrases;
  let wordingEffect = Math.abs(strongest?.move ?? 0);
  if (strongest && spread > USUAL_NOISE) {
    // The largest of many noisy moves is large by luck, so it is measured again on its own.
    const again = await session.repeat(read.state, strongest.question, CONFIRMATIONS);
    if (again.length > 0) wordingEffect = round(Math.abs(meanOf(again) - meanOf(repeats)));
  }

  session.begin("truncation");
  const truncation = await testTruncation(plan, session, { score, repeats, matches });
  truncation.effect = round(truncation.effect);

  const [model = "", other] = session.models;
  if (other)
    throw new RubricError(
      "unfinished",
      `The judge went from ${model} to ${other} meanwhile. Explain it again.`,
    );
  const effects: [Test, number][] = [
    ["noise", spread],
    ["truncation", truncation.effect],
    ["wording", wordingEffect],
  ];
  const [cause, effect] = effects.reduce((most, each) => (each[1] > most[1] ? each : most));
  return {
    case: row.id,
    variant: wording.id,
    question: wording.question,
    model,
    score,
    cause: effect >= LEAST_EFFECT ? cause : "unclear",
    noise: { effect: spread, scores: repeats },
    truncation,
    wording: { effect: wordingEffect, untested: plan.untested },
    phrases,
    requests: session.requests,
    errors: session.errors,
  };
}
