import { RubricError } from "@/lib/base/errors";
import { LIVE } from "@/lib/rubrics/live-wording";
import type { Variant } from "@/lib/rubrics/variant-schema";
import type { ComparedWording } from "../compared-wordings";
import { findComparedWording } from "../review/find-compared-wording";
import type { ScoredWordings } from "../scored-wordings";
import { defaultBaseline } from "./leaderboard";

export interface WordingChoice {
  baseline?: string;
  /** The wording to look into. */
  variant?: string;
}

/** What was asked for, or else the leader against the default baseline. A rubric of gates alone has neither. */
export function chooseWordings(
  variants: readonly Variant[],
  { tuning, wordings }: ScoredWordings,
  choice: WordingChoice,
): { baseline?: ComparedWording; wording?: ComparedWording } {
  function pick(id: string | undefined): ComparedWording | undefined {
    if (id === LIVE && !tuning.live)
      throw new RubricError("not-found", `Nothing is published yet, so there is no ${LIVE}. Name a variant.`);
    return id === undefined ? undefined : findComparedWording(wordings, id);
  }
  return {
    baseline: pick(choice.baseline ?? defaultBaseline(variants, tuning)),
    wording: pick(choice.variant) ?? wordings[0],
  };
}
