import type { State } from "@/lib/subjects/state";
import { scoreByCode } from "./code-scorer";
import type { ComputedVariant } from "./computed-variants";
import { featuresOf } from "./learned/features";
import { pushesOf, strongestFirst } from "./learned/learned-scorer";
import type { ScoringVariant } from "./rubric-context";
import type { ScoredSubject, VariantScore } from "./scored-subject";

const PUSHES_SHOWN = 16;

/** A subject, and its id where it is a case whose figures are being looked into. */
interface Scored {
  state: State;
  id?: string;
}

export async function computedScoreOf(
  variant: ComputedVariant,
  { state, id = "" }: Scored,
): Promise<VariantScore> {
  const { scorer, model, outOfFold, summary, name } = variant;
  const none = { variant: variant.id, scorer: name, score: null, repeats: [], recorded: false, matches: [] };
  if (!scorer) return { ...none, error: summary?.needs?.message ?? null };
  const { score, error } = await scoreByCode(scorer, state);
  if (score === undefined) return { ...none, error };
  const fair = outOfFold?.get(id);
  return {
    ...none,
    error: null,
    score: fair ?? score,
    repeats: [fair ?? score],
    matches: await scorer.matchesIn(state),
    ...(fair !== undefined && { finalScore: score }),
    ...(model && { pushes: strongestFirst(pushesOf(model, await featuresOf(state))).slice(0, PUSHES_SHOWN) }),
  };
}

/** Adds the patterns' and learned models' scores to the judge's, in the order of `variants`. */
export async function withComputedScores(
  judged: ScoredSubject,
  variants: readonly ScoringVariant[],
  subject: Scored,
): Promise<ScoredSubject> {
  const scores: VariantScore[] = [];
  for (const variant of variants) {
    if (variant.question) scores.push(...judged.scores.filter((each) => each.variant === variant.id));
    else scores.push(await computedScoreOf(variant, subject));
  }
  // Only a judge needs a subject cut to fit.
  const isJudged = variants.some(({ question }) => question);
  return { ...judged, scores, ...(!isJudged && { state: subject.state, cut: null, model: null }) };
}
