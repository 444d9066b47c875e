import { RubricError } from "@/lib/base/errors";
import { labelCases } from "@/lib/cases/add-labels";
import { type DisputeEvent, readDisputeEvents } from "@/lib/rubrics/dispute-event";
import { addVariant } from "@/lib/rubrics/put-variant";
import { isJudged } from "@/lib/rubrics/version-schema";
import { readLiveVersion } from "@/lib/rubrics/versions";
import { withdrawDispute } from "./withdraw-dispute";

export const DISPUTE_ACTIONS = ["confirm", "overrule", "adopt", "withdraw"] as const;
export type DisputeAction = (typeof DISPUTE_ACTIONS)[number];

/** A new variant: the live wording with the proposed line. */
function adopt(repo: string, rubric: string, { proposal: { side, line } }: DisputeEvent): string {
  const version = readLiveVersion(repo, rubric)?.version;
  if (!version || !isJudged(version))
    throw new RubricError(
      "input",
      `Rubric "${rubric}" has no live wording to add the line to. Edit a variant by hand; a learned one refits by itself once you confirm.`,
    );
  const { question, variant } = version;
  return addVariant(repo, rubric, variant, { ...question, [side]: [...new Set([...question[side], line])] });
}

/** Gives the variant that `adopt` made. */
export function settleDispute(
  repo: string,
  rubric: string,
  id: string,
  action: DisputeAction,
): string | null {
  const event = readDisputeEvents(repo, rubric).find((each) => each.case === id);
  if (!event)
    throw new RubricError(
      "not-found",
      `Rubric "${rubric}" has no dispute "${id}". List them with "rubric disputes".`,
    );
  if (action === "adopt") return adopt(repo, rubric, event);
  if (action === "withdraw") {
    withdrawDispute(repo, rubric, event);
    return null;
  }
  const upheld = event.label === "pass" ? "fail" : "pass";
  labelCases(repo, event.set, [id], { label: action === "confirm" ? event.label : upheld, sawScore: true });
  return null;
}
