import { isRubricError } from "@/lib/base/errors";
import type { Match } from "@/lib/judges/judge";
import type { CalibratedCode } from "@/lib/rubrics/calibrated-question";
import type { State } from "@/lib/subjects/state";

/** Scores by code alone, with no judge: a pattern, or a learned model. It reads a subject whole. */
export interface CodeScorer {
  score(state: State): Promise<number>;
  /** The lines that the score rests on. */
  matchesIn(state: State): Promise<Match[]>;
}

export type CodeScore = { score: number; error?: undefined } | { score?: undefined; error: string };

/** Loads only the kind that is asked for, which keeps a hook's start short. */
export async function openCodeScorer({
  pattern = {},
  learned,
  subject,
}: Pick<CalibratedCode, "pattern" | "learned" | "subject">): Promise<CodeScorer> {
  if (learned) return (await import("./learned/learned-scorer")).learnedScorer(learned);
  return (await import("./pattern/pattern-scorer")).patternScorer(pattern, subject);
}

/** A subject that cannot be read has an error, and no score. */
export async function scoreByCode(scorer: CodeScorer, state: State): Promise<CodeScore> {
  try {
    return { score: await scorer.score(state) };
  } catch (error) {
    if (!isRubricError(error)) throw error;
    return { error: error.message };
  }
}
